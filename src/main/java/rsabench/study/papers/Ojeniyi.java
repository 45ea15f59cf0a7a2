package rsabench.study.papers;

import static rsabench.analysis.cases.Statistic.MEAN;
import static rsabench.analysis.stats.Interval.greatest;
import static rsabench.catalog.Param.ALGORITHM;
import static rsabench.catalog.Param.MESSAGE_BYTES;
import static rsabench.catalog.Param.PADDING;
import static rsabench.catalog.Param.PROVIDER;
import static rsabench.catalog.Param.REKEY_EVERY;
import static rsabench.study.papers.PaperResults.MILLIS;
import static rsabench.text.Sentences.say;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import rsabench.analysis.cases.Summary;
import rsabench.analysis.cases.TableBuilder;
import rsabench.analysis.stats.Interval;
import rsabench.catalog.Benchmark;
import rsabench.catalog.Param;
import rsabench.crypto.channel.Aead;
import rsabench.crypto.key.KeyKind;
import rsabench.crypto.scheme.Scheme;
import rsabench.crypto.scheme.Schemes;
import rsabench.measure.plan.Plan;
import rsabench.output.document.Cell;
import rsabench.output.document.Note;
import rsabench.output.document.Table;
import rsabench.results.CaseId;
import rsabench.results.Resource;
import rsabench.results.run.CaseStatus;
import rsabench.study.papers.PublishedTable.Ours;
import rsabench.study.suites.Providers;
import rsabench.study.suites.Suites;

/** Symmetric and asymmetric cryptography in real-time systems. */
final class Ojeniyi extends Paper {
  private static final List<String> CIPHERS =
      List.of("AES-128-GCM", "AES-256-GCM", "ChaCha20-Poly1305", "AES-128-CBC-HMAC");
  static final List<Integer> SIZES = List.of(64, 256, 1024, 16384, 1048576);
  private static final int PACKET = 1024;
  static final int BULK = 16384;
  private static final double PACKETS_A_SECOND = 100;
  private static final String HERE = "Here";
  private static final Cell NO_FLASH = Cell.text("a JVM has none");
  private static final Cell SEE_BELOW = Cell.text("see the next table");

  private static final Workload AES = cipher(CIPHERS.get(0), PACKET);
  private static final Workload CHACHA = cipher(CIPHERS.get(2), PACKET);
  private static final Workload RSA_ENCRYPT = exchange("RSA-2048", Benchmark.EXCHANGE_SEND);
  private static final Workload RSA_2048 = exchange("RSA-2048", Benchmark.EXCHANGE_RECEIVE);
  private static final Workload RSA_4096 = exchange("RSA-4096", Benchmark.EXCHANGE_RECEIVE);
  private static final Workload VERIFY = ecdsa(Benchmark.SCHEME_VERIFY);
  private static final Workload P256 = exchange("ECDH-P256", Benchmark.EXCHANGE_RECEIVE);
  private static final Workload P521 = exchange("ECDH-P521", Benchmark.EXCHANGE_RECEIVE);
  private static final Workload KEM = exchange("ML-KEM-768", Benchmark.EXCHANGE_RECEIVE);
  private static final Workload HYBRID =
      workload(
          Benchmark.CHANNEL.title(),
          Benchmark.CHANNEL,
          Map.of(ALGORITHM, "X25519", REKEY_EVERY, 100, MESSAGE_BYTES, PACKET));
  private static final Workload TLS =
      workload(Benchmark.TLS_RECORD.title(), Benchmark.TLS_RECORD, Map.of(MESSAGE_BYTES, PACKET));

  /** The rows of Tables 6, 7, 8 and 10. */
  static final List<Workload> ASYMMETRIC =
      List.of(RSA_ENCRYPT, RSA_2048, RSA_4096, ecdsa(Benchmark.SCHEME_SIGN), VERIFY, P256, P521);

  private static final List<Workload> CPU = List.of(AES, CHACHA, VERIFY, RSA_2048, HYBRID);
  private static final List<Workload> MEMORY = List.of(AES, CHACHA, RSA_2048, P256, HYBRID);
  private static final List<Workload> COSTS =
      List.of(cipher(CIPHERS.get(0), BULK), cipher(CIPHERS.get(2), BULK), P256, P521, KEM);

  Ojeniyi() {
    super("ojeniyi-2026");
  }

  @Override
  Plan plan() {
    List<Workload> all = new ArrayList<>();
    SIZES.forEach(bytes -> all.addAll(ciphers(bytes)));
    all.addAll(ASYMMETRIC);
    all.addAll(List.of(KEM, HYBRID, TLS));
    return Plan.joined(all.stream().map(this::plan).toList());
  }

  private Plan plan(Workload workload) {
    boolean metered = MEMORY.contains(workload) || COSTS.contains(workload);
    return Suites.plan(workload.id())
        .map(each -> each.inGroup(name + Benchmark.CIPHER_ENCRYPT.matches(each.id())))
        .map(each -> metered ? each.withMeter() : each);
  }

  @Override
  void addTablesAndFigures(PaperResults measured, PaperSection section) {
    add(section, 5, "symmetric latency, as the mean", row -> symmetric(measured, row));
    add(section, 6, "asymmetric latency", row -> asymmetric(measured, ASYMMETRIC.get(row)));
    add(section, 7, "share of one core, at 100 packets of 1 KB a second", i -> cpu(measured, i));
    section.add(new Note(say("papers/core-share")));
    add(section, 8, "memory", row -> new Ours(source(MEMORY.get(row)), NO_FLASH, SEE_BELOW));
    section.table("Table 8", memory(measured));
    add(section, 9, "security, which is computed and not measured", Ojeniyi::security);
    add(section, 10, "cost against AES-128-GCM on 16 KB", row -> costs(measured, row));
    new Significance(measured).addTo(section);
    List<Workload> schemes =
        List.of(AES, CHACHA, HYBRID, VERIFY, P256, P521, KEM, RSA_2048, RSA_4096);
    new Schedulability(measured, schemes, 1 / PACKETS_A_SECOND).addTo(section);
  }

  @Override
  Map<String, ClaimEvidence> evidence(PaperResults measured) {
    Map<String, Interval> found = new HashMap<>();
    Function<Workload, Interval> mean = each -> measured.time(each.id(), MEAN);
    found.put("1", greatest(ciphers(BULK).stream().map(mean)).times(PaperResults.MICROS));
    found.put("2a", mean.apply(RSA_4096).times(MILLIS));
    found.put("2b", measured.ratio(RSA_4096.id(), RSA_ENCRYPT.id()));
    found.put("3", mean.apply(RSA_2048).times(MILLIS));
    found.put("4", mean.apply(VERIFY).times(MILLIS));
    found.put("5a", measured.ratio(VERIFY.id(), AES.id()));
    found.put("5b", Interval.UNKNOWN);
    // Energy is metered over whole forks, and is as unsure as their mean times.
    Interval times = measured.ratio(P256.id(), COSTS.get(0).id(), MEAN);
    double energy = energy(measured, P256) / energy(measured, COSTS.get(0));
    found.put("5c", times.times(energy / times.value()));
    found.put("6", measured.ratio(HYBRID.id(), AES.id(), MEAN));
    found.put("7", measured.ratio(HYBRID.id(), TLS.id(), MEAN));
    found.put("8", mean.apply(P521).times(MILLIS));
    Stream<Interval> means = ASYMMETRIC.stream().map(mean);
    found.put("9", greatest(means.map(t -> Interval.bare(100 * (t.high() / t.value() - 1)))));
    found.put("10a", measured.ratio(RSA_4096.id(), RSA_2048.id()));
    found.put("10b", measured.ratio(RSA_2048.id(), RSA_ENCRYPT.id()));
    found.put("10c", measured.ratio(P521.id(), P256.id()));
    return ClaimEvidence.of(found);
  }

  @Override
  PaperResults asTabled(PaperResults measured) {
    return measured.byDividing(unused -> MEAN);
  }

  private void add(PaperSection section, int number, String title, IntFunction<Ours> ours) {
    int labels = number == 10 ? 2 : 1;
    PublishedTable table = table("table" + number);
    section.table("Table " + number, table.beside(title, labels, row -> List.of(ours.apply(row))));
  }

  private static Ours symmetric(PaperResults measured, int row) {
    Workload bulk = cipher(CIPHERS.get(row), BULK);
    List<Cell> cells = new ArrayList<>(List.of(platform(measured, bulk)));
    SIZES.forEach(
        bytes -> cells.add(measured.micros(cipher(bulk.title(), bytes).id(), Summary::mean)));
    cells.add(measured.micros(bulk.id(), Summary::p99));
    return new Ours(HERE, cells);
  }

  private static Ours asymmetric(PaperResults measured, Workload workload) {
    CaseId id = workload.id();
    return new Ours(
        HERE,
        platform(measured, workload),
        measured.micros(id, Summary::mean),
        measured.micros(id, Summary::p99),
        measured.micros(id, Summary::max));
  }

  private static Ours cpu(PaperResults measured, int row) {
    Workload workload = CPU.get(row);
    CaseId id = workload.id();
    double rate = workload.equals(RSA_2048) ? 1 : PACKETS_A_SECOND;
    DoubleFunction<Cell> percent = share -> measured.cell(id, Math.min(100, 100 * share));
    return new Ours(
        source(workload),
        percent.apply(measured.seconds(id, Summary::p99) * PACKETS_A_SECOND),
        percent.apply(measured.seconds(id, Summary::mean) * rate),
        percent.apply(measured.seconds(id, Summary::max) * PACKETS_A_SECOND));
  }

  private static Table memory(PaperResults measured) {
    Function<Workload, Double> bytes = each -> resource(measured, each, Resource.ALLOCATED);
    Function<Workload, Double> peak = each -> resource(measured, each, Resource.PEAK_RESIDENT);
    return TableBuilder.of("the nearest measures of memory that a JVM has", MEMORY)
        .text("Component", Workload::title)
        .cells("Allocated for a call", "KB", each -> Cell.metered(bytes.apply(each) / 1024))
        .cells("Peak resident memory of its JVM", "MiB", peak.andThen(Cell::metered))
        .build();
  }

  private static Ours security(int row) {
    Cell forecast = Cell.text("a forecast: not measurable");
    List<Aead> ciphers = List.of(Aead.AES_128_GCM, Aead.AES_256_GCM);
    if (row < ciphers.size()) {
      int bits = 8 * ciphers.get(row).keyBytes();
      return new Ours(HERE, Cell.count(bits), Cell.count(bits / 2), forecast);
    }
    String algorithm = List.of("RSA-2048", "ECDH-P256", "ECDH-P521").get(row - ciphers.size());
    int bits = Schemes.EXCHANGES.of(algorithm).get(0).keys().securityBits();
    return new Ours(HERE, Cell.count(bits), Cell.printed("Broken (Shor)"), forecast);
  }

  private static Ours costs(PaperResults measured, int row) {
    Workload base = COSTS.get(0);
    return new Ours(
        HERE,
        PaperResults.cell(measured.ratio(COSTS.get(row).id(), base.id())),
        Cell.metered(energy(measured, COSTS.get(row)) / energy(measured, base)),
        Cell.text("see the load test"));
  }

  private static double energy(PaperResults measured, Workload workload) {
    return resource(measured, workload, Resource.ENERGY);
  }

  private static double resource(PaperResults measured, Workload workload, Resource resource) {
    return measured.value(workload.id(), result -> result.resource(resource));
  }

  private static Cell platform(PaperResults measured, Workload workload) {
    return measured.note(workload.id(), CaseStatus.SERVED_BY).map(Cell::text).orElse(Cell.UNKNOWN);
  }

  private static String source(Workload workload) {
    return workload.equals(HYBRID) ? "Here, our channel" : HERE;
  }

  static List<Workload> ciphers(int bytes) {
    return CIPHERS.stream().map(name -> cipher(name, bytes)).toList();
  }

  private static Workload cipher(String name, int bytes) {
    return workload(name, Benchmark.CIPHER_ENCRYPT, Map.of(ALGORITHM, name, MESSAGE_BYTES, bytes));
  }

  private static Workload ecdsa(Benchmark benchmark) {
    return workload(
        "ECDSA-P256 " + benchmark.operation().label(),
        benchmark,
        Map.of(ALGORITHM, "ECDSA-P256", PADDING, Scheme.NO_PADDING, MESSAGE_BYTES, 32));
  }

  private static Workload exchange(String algorithm, Benchmark benchmark) {
    boolean rsa = KeyKind.rsaBits(algorithm).isPresent();
    // JDK 17 has no ML-KEM.
    String provider = algorithm.startsWith("ML-KEM") ? "BC" : Providers.JDK;
    String padding = rsa ? "PKCS1" : Scheme.NO_PADDING;
    CaseId id = benchmark.id(Map.of(ALGORITHM, algorithm, PADDING, padding, PROVIDER, provider));
    return new Workload(rsa ? algorithm + " " + benchmark.operation().label() : algorithm, id);
  }

  private static Workload workload(String title, Benchmark benchmark, Map<Param, ?> params) {
    Map<Param, Object> all = new EnumMap<>(params);
    all.putIfAbsent(PROVIDER, Providers.JDK);
    return new Workload(title, benchmark.id(all));
  }
}
