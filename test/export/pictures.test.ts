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
  '<linearGradient id="zebra"><stop/></linearGradient><rect x="6" y="6" width="2" height="2" fill="url(#zebra)"/>',
])("a drawing loses %s", (hidden) => {
  const { image, words } = shown("a.svg", svg(`${hidden}<text x="1" fill="#f00">horse</text>`));
  expect(image).not.toContain("zebra");
  expect(image).toContain('<text x="1" fill="#f00">horse</text>');
  expect(words).toBe("Look.\n[Image a.svg, with the words: horse]");
});

test("a drawing keeps what it refers to", () =>
  expect(shown("a.svg", svg('<defs><path id="door" d="M0 0H5V5"/></defs><use xlink:href="#door"/>')).image).toBe(
    svg('<defs><path id="i0" d="M0 0H5V5"></path></defs><use href="#i0"></use>'),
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

const GROUND = '<rect width="100%" height="100%" fill="tan"/>';
const DOOR = '<rect x="40" y="40" width="4" height="10" fill="red"/>';
const map = (inner) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100">${GROUND}${inner}</svg>`;
const within = (drawing) => `<image width="200" height="100" href="data:image/svg+xml;base64,${btoa(drawing)}"/>`;

test.each([
  `${DOOR}<rect x="30" y="30" width="30" height="30"/>`,
  `${DOOR}<rect x="30" y="30" width="30" height="15"/><rect x="30" y="45" width="30" height="15"/>`,
  `${DOOR}<g transform="translate(30 30) scale(3)"><circle cx="5" cy="5" r="5"/></g>`,
  `${DOOR}<path d="m30,30h30v30h-30z"/>`,
  `${DOOR}<path d="M35 45l5-2 20 2" fill="none" stroke="black" stroke-width="25"/>`,
  `${DOOR}<line x1="42" y1="9" x2="42" y2="90" stroke="black" stroke-width="5"/>`,
  `<defs><rect id="fog" width="30" height="30"/></defs>${DOOR}<use href="#fog" x="30" y="30"/>`,
  '<text x="10" y="50">Hall, and an ambush</text><rect x="45" y="30" width="120" height="30"/>',
  '<path d="M10 10H190V90" fill="none" stroke="black"/><rect x="180" y="60" width="20" height="40"/>',
  '<text x="300" y="50">Ambush</text>',
  '<path d="M10 10H390" stroke="black"/>',
  '<text x="10" y="50" fill="Tan">Ambush</text>',
  '<text x="10" y="50" fill="rgb(210, 181, 141)">Ambush</text>',
  '<text x="10" y="50" font-size="0.4">Ambush</text>',
  '<g transform="translate(50 50) scale(0.01)"><path d="M0 0H20V20z"/></g>',
  '<path d="M20 20H60V60" fill="none" stroke="black" stroke-width="0.001"/>',
  `<g opacity="0.2"><g opacity="0.1">${DOOR}</g></g>`,
  '<circle cx="50" cy="50" r="9" fill="#00000004"/>',
  '<circle cx="50" cy="50" r="9" fill="currentColor" color="tan"/>',
  '<linearGradient id="g"><stop stop-color="tan"/><stop stop-opacity="0"/></linearGradient><circle cx="50" cy="50" r="9" fill="url(#g)"/>',
  `<clipPath id="c"><rect width="9" height="9"/></clipPath><g clip-path="url(#c)">${DOOR}</g>`,
  '<g id="a"><use href="#a"/><use href="#a"/></g>',
  within(map(`${DOOR}<rect x="30" y="30" width="30" height="30"/>`)),
  '<foreignObject><div xmlns="http://www.w3.org/1999/xhtml">The inn</div></foreignObject>',
  '<image width="200" height="100" href="base.png"/>',
])("a drawing with %s is left out, and the writer is told to save it as a PNG", (shapes) =>
  expect(shown("a.svg", map(shapes))).toMatchObject({
    image: "",
    cuts: [{ words: "a.svg", reason: expect.stringMatching(/Save it as a PNG$/) }],
  }),
);

test("a long path that is used many times over is too much to go through", () => {
  const shapes = `<path id="p" d="M9 9${"l1 1l-1-1".repeat(50_000)}"/>${'<use href="#p"/>'.repeat(1_000)}`;
  expect(shown("a.svg", map(shapes)).cuts[0].reason).toContain("too many shapes");
});

test.each([
  `<line x1="0" y1="50" x2="200" y2="50" stroke="grey"/>
  <g fill="white" stroke="black"><rect x="10" y="10" width="90" height="80"/><rect x="100" y="10" width="90" height="80"/></g>
  <rect x="98" y="40" width="4" height="10" fill="brown"/><circle cx="150" cy="70" r="5"/>
  <path d="M20 80C30 60 40 60 50 80" fill="none" stroke="blue"/><text x="20" y="30">The inn</text>`,
  '<circle cx="90" cy="70" r="1" opacity="0.3"/><text x="20" y="30" font-size="3" fill="saddlebrown">The inn</text>',
  "<switch><foreignObject><p>The inn</p></foreignObject><text x='9' y='30'>The inn</text></switch>",
  within(map('<text x="20" y="30">The inn</text>')),
])("the map %s hides nothing, and is offered with its words and no doubt", (shapes) =>
  expect(campaignOf({ "a.md": "> [!handout]\n> ![](a.svg)", "a.svg": map(shapes) }).review().pieces).toMatchObject([
    { words: "[Image a.svg, with the words: The inn]", cuts: [], doubts: [] },
  ]),
);
