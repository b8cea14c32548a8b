"""Controls. Each has a label that can be spoken, and works by key, pad and mouse. They hold no state."""

# ruff: noqa: F401
# mypy: implicit-reexport

from engine.ui.widgets.basic import (
    CHEVRONS,
    CROSS,
    BoardControl,
    Button,
    Card,
    Choice,
    Drawing,
    Label,
    Tabs,
    Widget,
    WidgetState,
    backing,
    draw_key,
    draw_tab,
    framed,
    heading,
    key_width,
    picture,
    sentence,
)
from engine.ui.widgets.plates import draw_button, draw_dialog, draw_panel, draw_ring, draw_rule, draw_well
