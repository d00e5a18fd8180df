// The input that the player used last, so that a hint can say how to make its move with it.

const inputInUse = { name: matchMedia("(pointer: coarse)").matches ? "touch" : "mouse" };

addEventListener(
  "pointerdown",
  (event) => {
    inputInUse.name = event.pointerType === "touch" || event.pointerType === "pen" ? "touch" : "mouse";
  },
  true,
);

addEventListener(
  "keydown",
  () => {
    inputInUse.name = "keys";
  },
  true,
);
