from datetime import date

from solver.game.schedule import SCHEDULE
from tools.schedule.plan import planned

existing = SCHEDULE.read_text("utf-8").splitlines() if SCHEDULE.exists() else []
lines = planned(existing, date.today())
SCHEDULE.write_bytes("".join(f"{line}\n" for line in lines).encode())
kept = sum(old == new for old, new in zip(existing, lines, strict=False))
print(f"Wrote {len(lines):,} days, of which {kept:,} are unchanged")
