// A parcel carries a visitor's results to another device, as a file or inside a link.

/**
 * @typedef {{name?: string, seconds: number, turns?: number, hinted: boolean, gold: boolean, day: string | null}} Result
 * @typedef {{title: string, results: Record<string, Result>, days: string[]}} Parcel
 */

const PARCEL_FORMAT = "netforge-results";
const PARCEL_KEY = "results"; // in the part of a link after the #
const MOST_PARCEL_BYTES = 4e6; // a browser stores no more
const RESULT_KEY = /^(\d{4}-\d\d-\d\d\/)?[0-9a-f]{16}$/;

/** @type {(day: unknown) => boolean} */
const isDay = (day) => typeof day === "string" && /^\d{4}-\d\d-\d\d$/.test(day);

const parcels = {
  /** All that this browser has, as the text of a file. */
  own() {
    const contents = { title: PAGE.title, results: records.all(), days: [...records.days()].sort() };
    return JSON.stringify({ format: PARCEL_FORMAT, version: 1, ...contents });
  },

  /** A site takes a link in at its archive, which is there whatever the day. */
  async link() {
    const stream = new Blob([this.own()]).stream().pipeThrough(new CompressionStream("deflate"));
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    const code = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const link = new URL(PAGE.site ? siteAddress("archive") : location.href, location.href);
    link.hash = `${PARCEL_KEY}=${code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
    return link.href;
  },

  /**
   * It throws if the link is cut short or damaged. A mail program may have broken it into lines.
   * @param {string} link
   */
  fromLink(link) {
    const code = link.replace(/\s/g, "").match(`[#&]${PARCEL_KEY}=([\\w-]+)`)?.[1] ?? "";
    const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    return this.fromStream(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
  },

  /**
   * It throws unless the bytes are a whole parcel.
   * @param {ReadableStream<Uint8Array>} stream
   * @returns {Promise<Parcel>}
   */
  async fromStream(stream) {
    let size = 0;
    const limit = new TransformStream({
      transform(chunk, onward) {
        size += chunk.length;
        if (size > MOST_PARCEL_BYTES) throw new RangeError("too large for a parcel");
        onward.enqueue(chunk);
      },
    });
    const { format, version, title, results, days } = await new Response(stream.pipeThrough(limit)).json();
    if (format !== PARCEL_FORMAT || version !== 1 || !days.every(isDay)) throw new TypeError("not a parcel");
    const entries = Object.entries(results).map(([key, result]) => [key, checkedResult(key, result)]);
    return { title: String(title).slice(0, 80), results: Object.fromEntries(entries), days };
  },

  /**
   * The part of a parcel that this browser lacks.
   * @param {Parcel} parcel
   * @returns {Parcel}
   */
  news({ title, results, days }) {
    const [had, hadDays] = [records.all(), records.days()];
    const fresh = Object.entries(results).filter(([key]) => !had[key]);
    return { title, results: Object.fromEntries(fresh), days: days.filter((day) => !hadDays.has(day)) };
  },

  /**
   * A result that is here already stays as it is, though the day of the other still counts.
   * @param {Parcel} parcel
   */
  merge(parcel) {
    const { results, days } = this.news(parcel);
    store.update("results", results);
    store.update("carried-days", Object.fromEntries(days.map((day) => [day, true])));
  },
};

/**
 * @param {string} key
 * @param {Result} result
 * @returns {Result}
 */
function checkedResult(key, { name, seconds, turns, hinted, gold, day }) {
  const isCount = (/** @type {unknown} */ value) => Number.isSafeInteger(value) && Number(value) >= 0;
  if (!RESULT_KEY.test(key) || !isCount(seconds)) throw new TypeError("not a result");
  return {
    name: typeof name === "string" ? name : undefined,
    seconds,
    turns: isCount(turns) ? turns : undefined,
    hinted: hinted === true,
    gold: gold === true,
    day: isDay(day) ? day : null,
  };
}
