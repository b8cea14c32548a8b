"""What the computer's teammates say."""

from cavegame.ai.bots.remarks import Remark

REMARKS = tuple(remark.value for remark in Remark)
