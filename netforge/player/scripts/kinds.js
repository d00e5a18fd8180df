// The kinds on this page. Each kind's kind.js registers itself, and the shell knows no other.
//
// A place is a whole number: a tile or a line. A gesture is "forward" (a click or tap), "back"
// (a right-click), "hold" (a middle-click or long press) or "link" (from one anchor to another).
//
// A kind has
//   prompt(), controls        one line on how to play, and the catalogue's tables for its inputs
//   reversible                whether to offer a switch that swaps "forward" and "back"
//   markable                  whether its view has `mark(point, gesture)`, a tap that makes a note
//   reveal(concealed)         the words on the button for its answer, if a finished board hides it
//   board(data, layout), view(board)
//                             the two objects below, from `board` and `layout` of the kind's player
//
// A board holds the rules:
//   size, turns               how many places it has, and the turn count if it keeps one
//   refusal(place, gesture)   why that move cannot be made, or nothing
//   reset(), apply(place, gesture), valueAt(place)
//   assess()                  after changes: sets `solved`, and a `remark` on a near miss
//   solution()                what is on it, as a pack would have it
//   nameOf(place), spell(named)
//                             words for a place, and for a tile or node that a step names
// and says how it stands to a step that leaves only the values `left` at a place:
//   placeOf(at), factOf(...)  from the forms in which hints.py packs them
//   settles(left)             whether a player could put that conclusion on the board
//   lacks(place, left)        whether it is still to be put there
//   shows(place, left, isSettled)
//                             whether a player can read it off the board; `isSettled` says that
//                             earlier steps have left the place one value
//   objection(place, left, means)
//                             what is wrong, if the player has committed to another value
//   instruction(goals, isLast, means), supposition(left)
//                             words for what to do, and for what a what-if assumes; `means` has
//                             the `input` in use (see input.js) and the view's `arrowTo`
//   answer(solution)          a Map from each place to its one value, as a `left`
//
// A view draws a board, in units of about one finger:
//   width, height, layers, style
//                             see stage.js; reasons.js lists the marks of a hint
//   placeAt(x, y)             a place, or null
//   pointOf(place), pointsOf(hint)
//   cursorPoint(), describeCursor(), putCursor(place)
//   tap(point, gesture, hint, scatter)
//                             {place, gesture} for a move, or else {} or {remark}
//   press({key, shift, direction})
//                             the same for a key, or nothing if it has no use for it
//   sketch(step)              optional: SVG for a hint's card
//   canShift, shift(direction), origin
//                             optional, for a board that wraps round; `origin` is stored
// and, if lines are drawn from one anchor to another:
//   anchorAt(point, hand), lineFrom(anchor, point, hand), isOnCourse(anchor, point)
//   isAiming, cancelAim()
//   arrowTo(place)            the direction of the key that reaches it from the cursor, if one does
//
// A hand is {scatter, mayPan}: the pointer's usual error in the view's units, and whether a drag
// could also move the board.

const KINDS = new Map();

function registerKind(name, kind) {
  KINDS.set(name, kind);
}
