// Net, as the page's shell sees it.

registerKind("net", {
  prompt: () => t("net.prompt"),
  controls: ["tap", "reverse", "hold", "cursor", "turn", "turn_back", "lock", "marking", "mark", "shift"].map(
    (name) => `page.net.controls.${name}`,
  ),
  reversible: true,
  markable: true,
  board: (data, layout) => new NetBoard(data, layout),
  view: (board) => new NetView(board),
});
