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
    key_width,
    picture,
    sentence,
)
from engine.ui.widgets.listing import Listing, ListRow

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
    "draw_key",
    "key_width",
    "picture",
    "sentence",
]
