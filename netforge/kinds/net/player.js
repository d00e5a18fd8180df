// Net, as the page's shell sees it.

registerKind("net", {
  title: "Net",
  prompt:
    "Turn the tiles until every end meets another and the server reaches them all. " +
    "Tap to turn a tile, and hold to lock it.",
  controls: [
    ["Click or tap", "Turn a tile clockwise"],
    ["Right-click, or tap with Reverse on", "Turn it anticlockwise"],
    ["Middle-click or long press", "Lock or unlock it"],
    ["Arrows or WASD", "Move the cursor"],
    ["Space, Enter or E", "Turn clockwise"],
    ["Q or Shift+Space", "Turn anticlockwise"],
    ["L", "Lock or unlock"],
  ],
  reversible: true,
  board: (data) => new NetBoard(data),
  view: (board) => new NetView(board),
});
