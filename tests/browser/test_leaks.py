"""A long visit holds no more memory than a short one."""

from tests.browser.steps import opened

VIEWS = [
    "?from=tiny&to=mend",
    "?view=play&from=cat&to=dog",
    "?from=cat&to=dgo",
    "?view=explore",
    "?view=make&puzzles=cat-cot-cog",
]
# Each view is left only when all its work is done, so that every round runs the same code.
# An action that follows a screen, such as finding offers, starts after a timer and then a frame.
TOUR = """async (views) => {
  const python = await wordLadder.python;
  const isBusy = () => python.runPython("import asyncio; len(asyncio.all_tasks())");
  for (const href of views) {
    const link = Object.assign(document.createElement("a"), { href });
    document.body.appendChild(link).click();
    link.remove();
    do {
      while ("working" in document.documentElement.dataset) await new Promise(setTimeout);
      await new Promise(setTimeout);
      await new Promise(requestAnimationFrame);
    } while ("working" in document.documentElement.dataset);
  }
  while (isBusy()) await new Promise((resolve) => setTimeout(resolve, 50));
  return python.runPython("import gc; gc.collect(); len(gc.get_objects())");
}"""
ROUNDS = 30


def test_a_long_tour_of_the_views_leaks_nothing(page, site):
    session = page.context.new_cdp_session(opened(page, site))

    def held_after(rounds):
        objects = page.evaluate(TOUR, VIEWS * rounds)
        session.send("HeapProfiler.collectGarbage")
        dom = session.send("Memory.getDOMCounters")
        heap = session.send("Runtime.getHeapUsage")["usedSize"]
        return objects, dom["nodes"], dom["jsEventListeners"], heap

    held_after(5)  # which fills the caches, and builds the index of each length
    before, after = held_after(5), held_after(ROUNDS)
    objects, nodes, listeners, heap = (b - a for a, b in zip(before, after, strict=True))
    # A view that leaked would leave at least one thing behind in each round.
    assert objects < ROUNDS / 2
    assert nodes < 25
    assert listeners < 3
    assert heap < 1000 * len(VIEWS) * ROUNDS
