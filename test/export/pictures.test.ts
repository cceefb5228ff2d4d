import { crc32 } from "node:zlib";
import { expect, test } from "vitest";
import { campaignOf } from "../support/book";

const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, "latin1")));

function chunk(type, data = "") {
  const [body, ends] = [bytes(type, data), Buffer.alloc(8)];
  ends.writeUInt32BE(body.length - 4);
  ends.writeUInt32BE(crc32(body), 4);
  return bytes(ends.subarray(0, 4), body, ends.subarray(4));
}

const png = (...more) =>
  bytes("\x89PNG\r\n\x1a\n", chunk("IHDR", "0123456789abc"), ...more, chunk("IDAT", "horse"), chunk("IEND"));
const segment = (marker, data) => bytes([0xff, marker, 0, data.length + 2], data);
const jpeg = (...more) => bytes([0xff, 0xd8], ...more, segment(0xda, "scan"), "horse", [0xff, 0xd9]);
const svg = (inner) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">${inner}</svg>`;

/** The bytes that the players get, and what the writer is told was left out. */
function shown(name, content, markdown = `![zebra](${name} "zebra")`) {
  const campaign = campaignOf({ "a.md": `> [!handout]\n> Look.\n> ${markdown}`, [name]: content });
  campaign.share();
  const { html } = campaign.book("players");
  expect(html).not.toMatch(/zebra/i);
  const [{ cuts, words }] = campaign.review().pieces;
  return { image: atob(/base64,([^"]*)/.exec(html)?.[1] ?? ""), cuts, words };
}

test.each([
  ["a.png", bytes(png(chunk("tEXt", "Title\0zebra"), chunk("mkTS", "zebra")), "zebra"), png()],
  ["a.jpg", bytes(jpeg(segment(0xe1, "Exif\0\0zebra"), segment(0xfe, "zebra")), jpeg(segment(0xfe, "zebra"))), jpeg()],
])("%s loses its metadata, and nothing else", (name, content, clean) =>
  expect(shown(name, content).image).toBe(clean.toString("latin1")),
);

test("so does an image that is pasted into the note", () => {
  const address = `data:image/png;base64,${png(chunk("tEXt", "zebra")).toString("base64")}`;
  expect(shown("b.md", "", `![](${address})`).image).toBe(png().toString("latin1"));
});

test.each([
  '<g style="display:none"><text>zebra</text></g>',
  '<g visibility="hidden"><text>zebra</text></g><text opacity="0">zebra</text>',
  '<style><![CDATA[ .zebra { display: none } ]]></style><text class="a zebra">zebra</text>',
  '<g fill="none"><text>zebra</text></g><text fill-opacity="0">zebra</text>',
  "<title>zebra</title><desc>zebra</desc><metadata>zebra</metadata><!-- zebra --><script>zebra</script>",
  '<defs><text id="zebra">zebra</text></defs><symbol id="a"><text>zebra</text></symbol>',
  '<a href="zebra.html"><g id="zebra" inkscape:label="zebra" data-name="zebra">zebra</g></a>',
  '<image href="zebra.png"/><image x:href="data:image/bmp,zebra"/>',
  '<linearGradient id="zebra"><stop/></linearGradient><rect fill="url(#zebra)"/>',
])("a drawing loses %s", (hidden) => {
  const { image, words } = shown("a.svg", svg(`${hidden}<text x="1" fill="#f00">horse</text>`));
  expect(image).not.toContain("zebra");
  expect(image).toContain('<text x="1" fill="#f00">horse</text>');
  expect(words).toBe("Look.\n[Image a.svg, with the words: horse]");
});

test("a drawing keeps what it refers to", () =>
  expect(shown("a.svg", svg('<defs><path id="door" d="M0 0"/></defs><use xlink:href="#door"/>')).image).toBe(
    svg('<defs><path id="i0" d="M0 0"></path></defs><use href="#i0"></use>'),
  ));

test.each([
  ["a.tiff", "II*\0zebra", /only PNG/],
  ["a.png", "\x89PNG zebra", /only PNG/],
  ["a.svg", svg("<style>g > text { display: none }</style><g><text>zebra</text></g>"), /which of its layers/],
])("%s can't be cleaned, so it is left out and the writer is told", (name, content, reason) =>
  expect(shown(name, content)).toMatchObject({
    image: "",
    cuts: [{ words: name, reason: expect.stringMatching(reason) }],
  }),
);

test.each([
  ['<text>Ambush</text><rect width="9" height="9"/>', ["a.svg"]],
  ['<text>North</text><g display="none"><rect/></g>', []],
])("a piece with the drawing %s has the doubts %j", (shapes, doubts) => {
  const [piece] = campaignOf({ "a.md": "> [!handout]\n> ![](a.svg)", "a.svg": svg(shapes) }).review().pieces;
  expect(piece.doubts.map(({ words }) => words)).toEqual(doubts);
});
