// The kinds on this page. Each kind's player.js registers itself, and the shell knows no other.
//
// A place is a whole number: a tile or a line. A gesture is "forward" (a click or tap), "back"
// (a right-click) or "hold" (a middle-click or long press).
//
// A kind has
//   title, prompt, controls   its name, one line on how to play, and [[input, effect], ...]
//   lesson                    what to say beside its practice puzzle, if it has one
//   reversible                whether to offer a switch that swaps "forward" and "back"
//   conceals                  a word for what a finished board hides, if it does
//   board(data), view(board)  the two objects below; `data` is from the kind's playing.py
//
// A board holds the rules:
//   size, turns               how many places it has, and the turn count if it keeps one
//   refusal(place, gesture)   why that move cannot be made, or nothing
//   reset(), apply(place, gesture)
//   assess()                  after changes: sets `solved`, and a `remark` on a near miss
//   nameOf(place)
// and says how it stands to a step that leaves only the values `left` at a place:
//   placeOf(at), near(place, other)
//   settles(left)             whether a player could put that conclusion on the board
//   lacks(place, left)        whether it is still to be put there
//   objection(place, left)    what is wrong, if the player has committed to another value
//   answer(solution)          a Map from each place to its one value, as a `left`
//
// A view draws a board, in units of about one finger:
//   width, height, layers     see stage.js
//   placeAt(x, y)             a place, or null
//   pointOf(place)
//   cursorPoint(), describeCursor(), putCursor(place)
//   press({key, shift, direction})
//                             a key: {place, gesture} for a move, {} if it was used otherwise

const KINDS = new Map();

function registerKind(name, kind) {
  KINDS.set(name, kind);
}
