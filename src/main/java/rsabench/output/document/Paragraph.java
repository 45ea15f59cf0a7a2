package rsabench.output.document;

/** Running text. LaTeX gives some kinds a file of their own. */
public sealed interface Paragraph extends Block
    permits Note, Paragraph.Methods, Paragraph.Citation {
  String text();

  /** How the results were measured, worded for a paper's methods section. */
  record Methods(String text) implements Paragraph {}

  /** A published work, in words and as a BibTeX entry. */
  record Citation(String text, String bibtex) implements Paragraph {}
}
