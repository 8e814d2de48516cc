"""The calculator under a finger."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.long


@pytest.mark.parametrize("size", [(320, 454), (390, 844)])
def test_the_keys_stay_put_from_one_hand_to_the_next(phones, size):
    phone = phones(size=size).open("/calculator")
    place = phone.find("#keys").bounding_box()
    phone.keys("5 K J 5 2 9")
    expect(phone.find(".outcome")).to_have_text("Total 17")
    expect(phone.find(".outcome")).to_be_in_viewport(ratio=1)
    assert phone.find("#keys").bounding_box() == place

    phone.open("/calculator?cards=5KJ529&counted=21#referee").page.evaluate("scrollTo(0, 150)")
    place = phone.find("#keys").bounding_box()
    phone.keys("9")
    expect(phone.find(".total")).to_be_hidden()
    expect(phone.find("#link")).to_be_hidden()
    assert phone.find("#keys").bounding_box() == place
    phone.keys("9 9 8 8 8")
    expect(phone.find(".outcome")).to_have_text("Total 51")
    expect(phone.find(".outcome")).to_be_in_viewport(ratio=1)
    expect(phone.find("#counted")).to_have_value("")


def test_a_typed_suit_outlasts_the_correction_of_another_card(phone):
    phone.open("/calculator?cards=J♠+4+6+9+8+K").replace_card(5, "A")
    expect(phone.find(".outcome")).to_have_text("Total 38")
    phone.page.get_by_label("I counted", exact=True).fill("28")
    phone.choose("Why?")
    phone.choose("Score it with that rule →")
    expect(phone.find(".outcome")).to_have_text("Total 28")
