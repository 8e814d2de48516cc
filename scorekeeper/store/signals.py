"""Sent after a commit, with the engine as sender, so that this process need not poll to know."""

from blinker import Signal

game_changed = Signal("With `game_id` and `revision`.")
keys_changed = Signal("With `group_id`, when a key is replaced or the group erased.")
