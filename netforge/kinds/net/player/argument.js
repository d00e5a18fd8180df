// What a hint draws on Net's tiles and in its card. reasons.js lists the marks.

function argumentOnTile(board, shape, tile, { tone, named, other, goals, findings, facts, supposed, faults }) {
  const here = (marks) => marks.filter(({ place }) => place === tile);
  const latest = here(supposed).at(-1);
  const latestLook = classes({ supposed: true, past: !latest?.bearing });
  const isSubject = named[0] === tile || faults.includes(tile) || here(goals).length > 0;
  const sideFacts = facts.filter(({ side }) => side !== undefined);
  // A cable that one tile is sure of is drawn whole, so that a loop or a group can be traced.
  const otherHalves = sideFacts.flatMap(({ place, side, cable }) => {
    const [beyond, back] = board.across(place, side);
    return cable && beyond === tile && !isSubject && !latest ? shape.sideSign(back, true, "implied") : [];
  });
  const numberAt = scaled(shape.corners[0], 0.7);
  const labels = [...new Set(here(facts).flatMap(({ label }) => label ?? []))];
  return markup(
    isSubject && shape.ring(`subject ${tone}`),
    latest && shape.agreement(latest.left, latestLook),
    otherHalves,
    here(sideFacts).map(({ side, cable, source }) => shape.sideSign(side, cable, source < 0 ? "fact supposed" : "fact")),
    here(findings).flatMap(({ left }) => shape.agreement(left, "finding")),
    here(goals).map(({ left }) => shape.goal(left[0])),
    latest && badge(latest.number || "?", numberAt, latestLook),
    isSubject && tone === "clash" && badge("!", numberAt, "clash"),
    labels.length > 0 && badge(labels.join(" "), scaled(shape.corners.at(-1), 0.62), "earlier", 0.19),
    other === tile && otherSign(scaled(shape.corners[1], 0.62), 0.24, tone),
  );
}

/** The positions that a step's tile still had, with those that the step rules out struck through. */
function sketchOfPositions(board, shape, { named: [tile], changes, facts }) {
  const own = facts.filter(({ place, side }) => place === tile && side === undefined);
  const had = board.positionsOf(tile).filter((mask) => own.every(({ left }) => left.includes(mask)));
  return markup(had.map((mask) => shape.thumbnail(mask, changes[0]?.left.includes(mask))));
}
