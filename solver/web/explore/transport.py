"""The controls that step and play a search."""

from htpy import Node, a, div, input, p

from solver.web.address import Address
from solver.web.explore.timeline import SPEEDS, Timeline
from solver.web.markup.controls import action_button, choice


def transport(timeline: Timeline, *more: Node, is_playing: bool) -> Node:
    address, step, last = timeline.address, timeline.step, timeline.last
    at_start, at_end = step == 0 and "true", step == last and "true"
    slider = input(
        "#scrub", type="range", min=0, max=last, value=step, data_action="jump", aria_label="Step"
    )
    return div(".transport")[
        div(".row")[
            action_button("Start", "jump", 0, aria_disabled=at_start),
            action_button(
                "Back", "move", -1, aria_disabled=at_start, data_key="ArrowLeft", data_repeats=True
            ),
            action_button(
                "Pause" if is_playing else "Play",
                "play",
                class_="primary",
                data_key=" ",
                data_focus=True,
            ),
            action_button(
                "Step", "move", 1, aria_disabled=at_end, data_key="ArrowRight", data_repeats=True
            ),
            action_button("End", "jump", last, aria_disabled=at_end),
        ],
        choice("Speed", "speed", SPEEDS, address["speed"], "speed"),
        slider,
        p[f"Step {step:,} of {last:,}", more],
    ]


def unit_switch(address: Address) -> Node:
    other = "word" if address["by"] == "layer" else "layer"
    link = a(href=address.but(by=None if other == "word" else other).href)
    return [" · ", link[f"Go by {other}"]]
