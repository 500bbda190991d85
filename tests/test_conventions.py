"""What docs/architecture.md says of the code."""

import ast
from pathlib import Path

import solver


def test_every_job_is_named_for_what_it_is_doing():
    trees = (ast.parse(path.read_bytes()) for path in Path(solver.__file__).parent.rglob("*.py"))
    functions = (
        node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)
    )
    jobs = [each.name for each in functions if ast.unparse(each.returns).startswith("Work[")]
    assert len(jobs) > 50
    assert [name for name in jobs if not name.lstrip("_").split("_")[0].endswith("ing")] == []
