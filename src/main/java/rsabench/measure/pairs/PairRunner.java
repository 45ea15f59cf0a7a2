package rsabench.measure.pairs;

/** Runs the forks of a live comparison. Simulations put a fake in place of the machine. */
interface PairRunner {
  /** A case's nth pair, on its schedule. */
  Pair run(PairedCase planned, int index);

  /** Tries turns for a moment, and returns the case fitted to them, or with the reason against. */
  PairedCase probe(PairedCase untried);
}
