"""The forms for scoring one hand, and for settling a dispute over it."""

from wtforms import HiddenField, SelectField, StringField

from scorekeeper.web.forms.base import Form, HiddenNumber, WholeNumber


class CountedForm(Form):
    class Meta:
        csrf = False

    counted = WholeNumber("I counted")


class CalculatorForm(CountedForm):
    rules = SelectField("Rules", validate_choice=False)
    cards = StringField("Or type them", render_kw={"autocomplete": "off"})


class AllowForm(Form):
    version = HiddenNumber()
    total = HiddenNumber()
    counted = HiddenNumber()


class RearrangeForm(Form):
    version = HiddenNumber()
    cards = HiddenField()
