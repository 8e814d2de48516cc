"""The forms for scoring one hand, and for settling a dispute over it."""

from wtforms import HiddenField, SelectField, StringField

from scorekeeper.text.language import lazy
from scorekeeper.web.forms.base import Form, HiddenNumber, WholeNumber


class CountedForm(Form):
    class Meta:
        csrf = False

    counted = WholeNumber(lazy("I counted"))


class CalculatorForm(CountedForm):
    rules = SelectField(lazy("Rules"), validate_choice=False)
    cards = StringField(lazy("Or type them"), render_kw={"autocomplete": "off"})
    letters = HiddenField()
    """Those that the cards are typed in. A link without it has them in English."""


class AllowForm(Form):
    version = HiddenNumber()
    total = HiddenNumber()
    counted = HiddenNumber()


class RearrangeForm(Form):
    version = HiddenNumber()
    cards = HiddenField()
