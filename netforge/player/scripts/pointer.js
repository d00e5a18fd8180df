// Mouse, pen and touch, turned into gestures on places.

const LONG_PRESS_MS = 450;
const SLIP_PIXELS = 12; // a press that travels further is a drag, and makes no move

function listenToPointer(table) {
  const board = byId("board");
  let press = null;

  const placeUnder = (event) => table.view.placeAt(...table.stage.pointAt(event.clientX, event.clientY));
  const forget = () => {
    clearTimeout(press?.timer);
    press = null;
  };
  const finish = (gesture) => {
    const { place } = press;
    forget();
    table.point(place, gesture);
  };

  board.addEventListener("pointerdown", (event) => {
    forget();
    const place = placeUnder(event);
    if (place === null || !event.isPrimary) return;
    const timer = event.button === 0 ? setTimeout(() => finish("hold"), LONG_PRESS_MS) : undefined;
    press = { place, timer, x: event.clientX, y: event.clientY };
  });
  board.addEventListener("pointerup", (event) => {
    const gesture = [event.ctrlKey ? "back" : "forward", "hold", "back"][event.button];
    if (press && gesture) finish(gesture);
  });
  board.addEventListener("pointermove", (event) => {
    if (press && Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLIP_PIXELS) forget();
    if (event.pointerType === "mouse") table.hover(placeUnder(event));
  });
  board.addEventListener("pointerleave", () => {
    forget();
    table.hover(null);
  });
  board.addEventListener("pointercancel", forget);

  // A long press also asks for the menu, so right-clicks are read from the button instead.
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  // The middle button would start the browser's own scrolling.
  board.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
}
