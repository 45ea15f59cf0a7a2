package rsabench.papers;

import static rsabench.analysis.Statistic.MEAN;
import static rsabench.analysis.Statistic.MEDIAN;
import static rsabench.suites.RsaOperation.VERIFY;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import rsabench.analysis.Summary;
import rsabench.crypto.Aead;
import rsabench.crypto.KeyKind;
import rsabench.crypto.Scheme;
import rsabench.crypto.Schemes;
import rsabench.document.Block;
import rsabench.document.Cell;
import rsabench.document.Note;
import rsabench.document.Table;
import rsabench.plan.Plan;
import rsabench.results.CaseId;
import rsabench.results.CaseStatus;
import rsabench.stats.Interval;
import rsabench.suites.Suites;

/** Symmetric and asymmetric cryptography in real-time systems. */
final class Ojeniyi implements Paper {
  private static final List<String> CIPHERS =
      List.of("AES-128-GCM", "AES-256-GCM", "ChaCha20-Poly1305", "AES-128-CBC-HMAC");
  private static final List<Integer> SIZES = List.of(64, 256, 1024, 16384, 1048576);
  private static final int PACKET = 1024;
  private static final int BULK = 16384;
  private static final double PACKETS_A_SECOND = 100;
  private static final String HERE = "Here";
  private static final Cell NO_FLASH = Cell.text("a JVM has none");

  private static final Workload AES = cipher(CIPHERS.get(0), PACKET);
  private static final Workload CHACHA = cipher(CIPHERS.get(2), PACKET);
  private static final Workload RSA_ENCRYPT = exchange("RSA-2048", "encrypt");
  private static final Workload RSA_2048 = exchange("RSA-2048", "decrypt");
  private static final Workload RSA_4096 = exchange("RSA-4096", "decrypt");
  private static final Workload VERIFY = ecdsa("verify");
  private static final Workload P256 = exchange("ECDH-P256", "decrypt");
  private static final Workload P521 = exchange("ECDH-P521", "decrypt");
  private static final Workload KEM = exchange("ML-KEM-768", "decrypt");
  private static final Workload HYBRID =
      workload(
          "Our hybrid channel",
          "Channel.encrypt",
          Map.of("algorithm", "X25519", "rekeyEvery", "100", "messageBytes", "1024"));
  private static final Workload TLS =
      workload("A TLS 1.3 record", "TlsRecord.encrypt", Map.of("messageBytes", "1024"));

  /** The rows of Tables 6, 7, 8 and 10. */
  private static final List<Workload> ASYMMETRIC =
      List.of(RSA_ENCRYPT, RSA_2048, RSA_4096, ecdsa("sign"), VERIFY, P256, P521);

  private static final List<Workload> CPU = List.of(AES, CHACHA, VERIFY, RSA_2048, HYBRID);
  private static final List<Workload> MEMORY = List.of(AES, CHACHA, RSA_2048, P256, HYBRID);
  private static final List<Workload> COSTS =
      List.of(cipher(CIPHERS.get(0), BULK), cipher(CIPHERS.get(2), BULK), P256, P521, KEM);

  @Override
  public String name() {
    return "ojeniyi-2026";
  }

  @Override
  public Plan plan() {
    Stream<Workload> ciphers = SIZES.stream().flatMap(bytes -> ciphers(bytes).stream());
    return Plan.joined(
        Stream.concat(ciphers, Stream.concat(ASYMMETRIC.stream(), Stream.of(KEM, HYBRID, TLS)))
            .map(
                workload ->
                    Suites.plan(workload.id())
                        .map(
                            each ->
                                each.beside(name() + each.id().shortName().startsWith("Ciphers")))
                        .map(
                            each ->
                                MEMORY.contains(workload) || COSTS.contains(workload)
                                    ? each.taking(each.effort().withMeter())
                                    : each))
            .toList());
  }

  @Override
  public List<Block> exhibits(Measured measured) {
    List<Block> blocks =
        new ArrayList<>(
            List.of(
                Sheet.beside(
                    "Table 5: symmetric latency, as the mean",
                    files().table("table5"),
                    1,
                    row -> {
                      List<Cell> cells =
                          new ArrayList<>(
                              List.of(platform(measured, cipher(CIPHERS.get(row), BULK))));
                      SIZES.forEach(
                          bytes ->
                              cells.add(
                                  measured.time(
                                      cipher(CIPHERS.get(row), bytes).id(),
                                      Summary::mean,
                                      Measured.MICROS)));
                      cells.add(
                          measured.time(
                              cipher(CIPHERS.get(row), BULK).id(), Ojeniyi::p99, Measured.MICROS));
                      return List.of(new Sheet.Ours(HERE, cells));
                    }),
                Sheet.beside(
                    "Table 6: asymmetric latency",
                    files().table("table6"),
                    1,
                    row -> {
                      CaseId id = ASYMMETRIC.get(row).id();
                      return List.of(
                          Sheet.Ours.of(
                              HERE,
                              platform(measured, ASYMMETRIC.get(row)),
                              measured.time(id, Summary::mean, Measured.MICROS),
                              measured.time(id, Ojeniyi::p99, Measured.MICROS),
                              measured.time(id, Summary::max, Measured.MICROS)));
                    }),
                Sheet.beside(
                    "Table 7: share of one core, at 100 packets of 1 KB a second",
                    files().table("table7"),
                    1,
                    row -> List.of(cpu(measured, CPU.get(row)))),
                new Note(
                    "Our mean is the mean time of a call times its rate. Peak and spike are the"
                        + " share of one 10 ms period that a call takes at its p99, and at the"
                        + " longest seen."),
                Sheet.beside(
                    "Table 8: memory",
                    files().table("table8"),
                    1,
                    row ->
                        List.of(
                            Sheet.Ours.of(
                                source(MEMORY.get(row)), NO_FLASH, Cell.text("see below")))),
                memory(measured),
                security(),
                costs(measured)));
    blocks.addAll(
        new Significance(measured).blocks(CIPHERS, SIZES, Ojeniyi::ciphers, BULK, ASYMMETRIC));
    blocks.addAll(
        new LoadTest(
                measured,
                List.of(AES, CHACHA, HYBRID, VERIFY, P256, P521, KEM, RSA_2048, RSA_4096),
                1 / PACKETS_A_SECOND)
            .blocks(this));
    return blocks;
  }

  @Override
  public Map<String, Evidence> evidence(Measured measured) {
    Map<String, Interval> found = new HashMap<>();
    found.put(
        "1",
        Interval.greatest(ciphers(BULK).stream().map(each -> measured.time(each.id(), MEAN)))
            .times(Measured.MICROS));
    Map.of("2a", RSA_4096, "3", RSA_2048, "4", VERIFY, "8", P521)
        .forEach(
            (claim, each) ->
                found.put(claim, measured.time(each.id(), MEAN).times(Measured.MILLIS)));
    found.put("2b", measured.ratio(RSA_4096.id(), RSA_ENCRYPT.id(), MEDIAN));
    found.put("5a", measured.ratio(VERIFY.id(), AES.id(), MEDIAN));
    found.put("5b", Interval.UNKNOWN);
    found.put("5c", Interval.exact(energy(measured, P256) / energy(measured, COSTS.get(0))));
    found.put("6", measured.ratio(HYBRID.id(), AES.id(), MEAN));
    found.put("7", measured.ratio(HYBRID.id(), TLS.id(), MEAN));
    found.put(
        "9",
        Interval.greatest(
            ASYMMETRIC.stream()
                .map(each -> measured.time(each.id(), MEAN))
                .map(time -> Interval.exact(100 * (time.high() / time.value() - 1)))));
    found.put("10a", measured.ratio(RSA_4096.id(), RSA_2048.id(), MEDIAN));
    found.put("10b", measured.ratio(RSA_2048.id(), RSA_ENCRYPT.id(), MEDIAN));
    found.put("10c", measured.ratio(P521.id(), P256.id(), MEDIAN));
    return Evidence.of(found);
  }

  private static Sheet.Ours cpu(Measured measured, Workload workload) {
    CaseId id = workload.id();
    double rate = workload.equals(RSA_2048) ? 1 : PACKETS_A_SECOND;
    return new Sheet.Ours(
        source(workload),
        Stream.of(
                measured.seconds(id, Ojeniyi::p99) * PACKETS_A_SECOND,
                measured.seconds(id, Summary::mean) * rate,
                measured.seconds(id, Summary::max) * PACKETS_A_SECOND)
            .map(share -> measured.cell(id, Math.min(100, 100 * share)))
            .toList());
  }

  private static Table memory(Measured measured) {
    Sheet sheet =
        new Sheet(
            "Table 8, as far as a JVM has a counterpart",
            "Component",
            "Allocated for a call (KB)",
            "Peak resident memory of its JVM (MiB)");
    for (Workload each : MEMORY) {
      sheet.add(
          each.title(),
          metered(resource(measured, each, "allocated") / 1024),
          metered(resource(measured, each, "peakResident")));
    }
    return sheet.table();
  }

  private Table security() {
    Cell broken = Cell.text("Broken (Shor)");
    Cell forecast = Cell.text("a forecast: not measurable");
    List<Integer> keyBits =
        Stream.of(Aead.AES_128_GCM, Aead.AES_256_GCM).map(aead -> 8 * aead.keyBytes()).toList();
    List<String> others = List.of("RSA-2048", "ECDH-P256", "ECDH-P521");
    return Sheet.beside(
        "Table 9: security, which is computed and not measured",
        files().table("table9"),
        1,
        row ->
            List.of(
                row < keyBits.size()
                    ? Sheet.Ours.of(
                        HERE,
                        Cell.count(keyBits.get(row)),
                        Cell.count(keyBits.get(row) / 2),
                        forecast)
                    : Sheet.Ours.of(
                        HERE,
                        Cell.count(
                            Schemes.EXCHANGES
                                .of(others.get(row - keyBits.size()))
                                .get(0)
                                .keys()
                                .securityBits()),
                        broken,
                        forecast)));
  }

  private Table costs(Measured measured) {
    Workload base = COSTS.get(0);
    return Sheet.beside(
        "Table 10: cost against AES-128-GCM on 16 KB",
        files().table("table10"),
        2,
        row ->
            List.of(
                Sheet.Ours.of(
                    HERE,
                    Measured.cell(measured.ratio(COSTS.get(row).id(), base.id(), MEDIAN)),
                    metered(energy(measured, COSTS.get(row)) / energy(measured, base)),
                    Cell.text("see the load test"))));
  }

  private static double p99(Summary summary) {
    return summary.supportedPercentile(99);
  }

  private static double energy(Measured measured, Workload workload) {
    return resource(measured, workload, "energy");
  }

  private static double resource(Measured measured, Workload workload, String name) {
    return measured.value(workload.id(), result -> result.resource(name));
  }

  private static Cell metered(double value) {
    return Double.isFinite(value) ? Cell.measured(value) : Measured.NOT_MEASURED;
  }

  private static Cell platform(Measured measured, Workload workload) {
    return measured.note(workload.id(), CaseStatus.SERVED_BY).map(Cell::text).orElse(Cell.UNKNOWN);
  }

  private static String source(Workload workload) {
    return workload.equals(HYBRID) ? "Here, our channel" : HERE;
  }

  private static List<Workload> ciphers(int bytes) {
    return CIPHERS.stream().map(name -> cipher(name, bytes)).toList();
  }

  private static Workload cipher(String name, int bytes) {
    return workload(
        name,
        "Ciphers.encrypt",
        Map.of("algorithm", name, "messageBytes", Integer.toString(bytes)));
  }

  private static Workload ecdsa(String operation) {
    return workload(
        "ECDSA-P256 " + operation,
        "Signatures." + operation,
        Map.of("algorithm", "ECDSA-P256", "padding", Scheme.NO_PADDING, "messageBytes", "32"));
  }

  private static Workload exchange(String algorithm, String operation) {
    boolean rsa = KeyKind.rsaBits(algorithm).isPresent();
    // JDK 17 has no ML-KEM.
    return workload(
        rsa ? algorithm + " " + operation : algorithm,
        "KeyExchanges." + operation,
        Map.of(
            "algorithm",
            algorithm,
            "padding",
            rsa ? "PKCS1" : Scheme.NO_PADDING,
            "provider",
            algorithm.startsWith("ML-") ? "BC" : Study.JDK));
  }

  private static Workload workload(String title, String benchmark, Map<String, String> params) {
    Map<String, String> all = new HashMap<>(params);
    all.putIfAbsent("provider", Study.JDK);
    return new Workload(title, Suites.sampled(benchmark, all));
  }
}
