package rsabench.output.document;

/** Where a cell leads, in the formats that have links. */
public sealed interface Link {
  /** To the document's first figure of this name, if that is drawn. */
  record ToFigure(String name) implements Link {}

  /** The address is http or https, and has only printable ASCII. */
  record ToWeb(String address) implements Link {}
}
