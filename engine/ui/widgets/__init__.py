"""Controls. Each has a label that can be spoken, and works by key, pad and mouse. They hold no state."""

from engine.ui.widgets.basic import (
    CHEVRONS,
    BoardControl,
    Button,
    Choice,
    Drawing,
    Label,
    Slider,
    Tabs,
    Widget,
    WidgetState,
    backing,
    draw_key,
    draw_tab,
    key_width,
    picture,
    sentence,
)
from engine.ui.widgets.listing import Listing, ListRow
from engine.ui.widgets.plates import draw_button, draw_dialog, draw_panel, draw_ring, draw_rule, draw_well

__all__ = [
    "CHEVRONS",
    "BoardControl",
    "Button",
    "Choice",
    "Drawing",
    "Label",
    "ListRow",
    "Listing",
    "Slider",
    "Tabs",
    "Widget",
    "WidgetState",
    "backing",
    "draw_button",
    "draw_dialog",
    "draw_key",
    "draw_panel",
    "draw_ring",
    "draw_rule",
    "draw_tab",
    "draw_well",
    "key_width",
    "picture",
    "sentence",
]
