"""The WTForms forms."""
