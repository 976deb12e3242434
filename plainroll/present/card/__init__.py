"""A sheet as a picture that reads well in a chat bubble."""

from plainroll.present.card.layout import draw_card, missing_glyphs

__all__ = ["draw_card", "missing_glyphs"]
