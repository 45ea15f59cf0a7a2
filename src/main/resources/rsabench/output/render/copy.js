
// Copies a table as it is shown, sorted and filtered, and downloads a chart.

const latexCommands = {
  "\\": "\\textbackslash{}", "~": "\\textasciitilde{}", "^": "\\textasciicircum{}", "<": "\\textless{}",
  ">": "\\textgreater{}", "|": "\\textbar{}", "[": "{[}", "*": "{*}", "\u00b5": "\\ensuremath{\\mu}",
};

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
  LaTeX(rows, numeric) {
    const column = (is, i) => is ? "r" : rows.some((row) => row[i].length > 40) ? "p{0.3\\linewidth}" : "l";
    const escaped = (text) => text.replace(/[#$%&_{}\\~^<>|[*\u00b5]/g, (c) => latexCommands[c] ?? "\\" + c);
    const [head, ...body] = rows.map((row) => row.map(escaped).join(" & ") + " \\\\\n");
    return `\\begin{tabular}{${numeric.map(column).join("")}}\n\\toprule\n`
      + `${head}\\midrule\n${body.join("")}\\bottomrule\n\\end{tabular}\n`;
  },
};

async function copy(table, name, status) {
  const rows = Array.from(table.rows).filter((row) => !row.hidden);
  const text = formats[name](
    rows.map((row) => Array.from(row.cells, (cell) => cell.textContent)),
    Array.from(rows[0].cells, (cell) => cell.matches(".number")));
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
