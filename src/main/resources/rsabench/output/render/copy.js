
// Copies a table as it is shown, sorted and filtered, and downloads a chart.


const formats = {
  Markdown(rows, numeric) {
    const line = (cells) => `| ${cells.join(" | ")} |\n`;
    const [head, ...body] = rows.map((row) => row.map((text) => text.replace(/[\\`*_[\]<>|&~$#@]/g, "\\$&")));
    return [head, numeric.map((is) => is ? "---:" : ":---"), ...body].map(line).join("");
  },
  CSV(rows, numeric) {
    // A number loses its thousands' commas, and an apostrophe keeps a spreadsheet from running a formula.
    const plain = (text, i) => /^-?\d[\d,]*(\.\d+)?$/.test(text) && numeric[i] ? text.replaceAll(",", "")
      : text.replace(/^\s*[-=+@]/, "'$&");
    const quoted = (text) => /[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
    return rows.map((row) => row.map(plain).map(quoted).join(",") + "\n").join("");
  },
  // The table's own file for a paper, with its lines in the order shown. A long one has several pages.
  LaTeX(rows, numeric, table) {
    const body = /(?<=^\\midrule\n)[^]*?(?=^\\bottomrule)/m;
    const pages = table.closest(".table").dataset.latex.split(/^(?=\\begin\{table)/m).filter((page) => body.test(page));
    const lines = pages.map((page) => page.match(body)[0].match(/.*\n/g));
    const all = lines.flat();
    const shown = Array.from(table.tBodies[0].rows).filter((row) => !row.hidden).map((row) => all[row.place]);
    return pages.map((page, i) => i > 0 && shown.length === 0 ? ""
      : page.replace(body, () => shown.splice(0, lines[i].length).join(""))).join("");
  },
};

async function copy(table, name, status) {
  const rows = Array.from(table.rows).filter((row) => !row.hidden);
  const text = formats[name](
    rows.map((row) => Array.from(row.cells, (cell) => cell.textContent)),
    Array.from(rows[0].cells, (cell) => cell.matches(".number")),
    table);
  try {
    await navigator.clipboard.writeText(text);
    status.textContent = `Copied as ${name}.`;
  } catch {
    // A page that is served without HTTPS has no clipboard.
    const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    status.replaceChildren("Copy it from here:", field);
    field.select();
  }
}

async function download(figure, name) {
  const svg = figure.querySelector("svg");
  let href = "data:image/svg+xml," + encodeURIComponent(new XMLSerializer().serializeToString(svg));
  if (name === "PNG") {
    const image = Object.assign(new Image(), { src: href });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: 4 * image.width, height: 4 * image.height });
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    href = canvas.toDataURL();
  }
  Object.assign(document.createElement("a"), { href, download: `${figure.dataset.name}.${name.toLowerCase()}` }).click();
}

function addTools(parent, verb, names, action) {
  const tools = Object.assign(document.createElement("div"), { className: "tools" });
  const status = Object.assign(document.createElement("span"), { role: "status" });
  const buttons = names.map((name) => Object.assign(document.createElement("button"),
    { textContent: name, ariaLabel: `${verb} ${name}`, onclick: () => action(name, status) }));
  tools.append(verb, ...buttons, status);
  parent.append(tools);
}

for (const table of tables) {
  addTools(table.closest(".table"), "Copy as", Object.keys(formats), (name, status) => copy(table, name, status));
}
for (const figure of document.querySelectorAll("figure")) {
  addTools(figure.querySelector("figcaption"), "Download as", ["SVG", "PNG"], (name) => download(figure, name));
}
