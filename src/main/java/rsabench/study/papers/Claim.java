package rsabench.study.papers;

/**
 * A statement of a paper, put as one number.
 *
 * @param published as the paper gives or implies it; empty where it gives none
 * @param restsOn the rows of our tables from which it is worked out
 */
record Claim(String number, String statement, String published, ClaimRange rule, String restsOn) {}
