"""Putting solving steps into words."""

from collections.abc import Iterator

import orjson

from netforge.core.puzzle import Step
from netforge.engine.explainer import Explainer
from netforge.words.catalogue import Catalogue


def told(explainer: Explainer, words: Catalogue) -> Iterator[Step]:
    """Yield every step with its `place`, its `reason` and any `premise`."""
    # Bare steps share their lists and arguments with one another, so the caller gets copies.
    return (_with_sentences(orjson.loads(orjson.dumps(step)), words) for step in explainer.steps())


def technique_name(pattern: str, words: Catalogue) -> str:
    """Give the title of the technique that a step's `pattern` names."""
    return words("steps.technique", value=pattern)


def _with_sentences(step: Step, words: Catalogue) -> Step:
    if "chain" in step:
        step["chain"] = [_with_sentences(link, words) for link in step["chain"]]
    if earlier := step["args"].get("earlier"):
        step["premise"] = " ".join(words.fill("steps.hint.premise", one) for one in earlier)
    return {
        "rule": step["rule"],
        "level": step["level"],
        "place": words.fill("steps.where", step["where"]),
        "reason": words.fill(f"steps.{step['key']}", step["args"]),
        **step,
    }
