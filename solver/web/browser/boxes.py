"""Keeps the grid of known letters in step with the Solve form, as either is typed in."""

from typing import Any

from pyscript import document

from solver.web.browser.dom import element, fields_of, morph
from solver.web.solve.boxes import Boxes, box_id, grid


def draw_boxes() -> None:
    region = element("boxes")
    if region and (element("field-moves").value or region.firstChild):
        boxes = Boxes.of(fields_of(element("solve")))
        morph(region, grid(boxes, element("from").lang))


def write_in_box(box: Any, text: str) -> None:
    """No text empties the box, and stays in it."""
    if boxes := Boxes.of(fields_of(box.form)):
        row, column = map(int, box.dataset.box.split())
        boxes, following = boxes.written((row, column), text)
        element("field-letters").value = boxes.text
        draw_boxes()
        next_box = element(box_id(following))
        if text and next_box and box == document.activeElement:
            next_box.select()
            next_box.focus()


def rub_out_box_before(box: Any) -> None:
    boxes = list(box.form.querySelectorAll("[data-box]"))
    before = boxes[max(boxes.index(box) - 1, 0)]
    before.focus()
    write_in_box(before, "")
