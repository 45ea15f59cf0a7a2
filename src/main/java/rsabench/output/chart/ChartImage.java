package rsabench.output.chart;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2DFontTextDrawer;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.text.AttributedCharacterIterator;
import java.text.CharacterIterator;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.batik.svggen.SVGIDGenerator;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.util.Matrix;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.text.TextUtils;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import rsabench.output.document.Texts;

/** A chart at its size, as PNG, SVG or PDF, with the caption that explains its marks. */
public record ChartImage(JFreeChart chart, int width, int height, String caption) {
  /** 300 dpi at the width of a page's text. */
  private static final int PNG_SCALE = 3;

  /** In points: 85 mm, the column of most two-column journals. */
  private static final float PDF_WIDTH = 241;

  /** It ships in PDFBox, so the PDF is the same whichever fonts the machine has. */
  private static final String FONT = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

  public byte[] png() throws IOException {
    BufferedImage image =
        new BufferedImage(width * PNG_SCALE, height * PNG_SCALE, BufferedImage.TYPE_INT_RGB);
    Graphics2D g = image.createGraphics();
    g.scale(PNG_SCALE, PNG_SCALE);
    draw(g);
    g.dispose();
    // In memory: by default ImageIO goes through the temporary folder.
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", out);
    }
    return bytes.toByteArray();
  }

  /**
   * An {@code svg} element, good as a file and inside a page.
   *
   * @param idPrefix keeps its clip paths apart from those of other charts in the page
   */
  public String svg(String idPrefix, String description) throws IOException {
    SVGGeneratorContext context = SVGGeneratorContext.createDefault(emptyDocument());
    context.setComment(null);
    context.setPrecision(2);
    context.setIDGenerator(
        new SVGIDGenerator() {
          @Override
          public String generateID(String prefix) {
            return super.generateID(idPrefix + "-" + prefix);
          }
        });
    MeasuringGraphics g = new MeasuringGraphics(context);
    draw(g);
    Element root = g.getRoot();
    root.setAttribute("viewBox", "0 0 " + width + " " + height);
    root.setAttribute("width", Integer.toString(width));
    root.setAttribute("height", Integer.toString(height));
    root.setAttribute("font-family", "sans-serif");
    root.setAttribute("role", "img");
    root.setAttribute("aria-label", Texts.visible(description));
    // The reader's font is not ours: holding each label to its width keeps them from colliding.
    NodeList texts = root.getElementsByTagName("text");
    for (int i = 0; i < texts.getLength(); i++) {
      Element text = (Element) texts.item(i);
      text.setAttribute("textLength", context.doubleString(g.widths.get(i)));
      text.setAttribute("lengthAdjust", "spacingAndGlyphs");
    }
    NodeList all = root.getElementsByTagName("*");
    for (int i = 0; i < all.getLength(); i++) {
      ((Element) all.item(i)).removeAttribute("font-family");
    }
    ((Element) all.item(0)).removeAttribute("id");
    StringWriter out = new StringWriter();
    g.stream(root, out, false, false);
    String xml = out.toString();
    return xml.substring(xml.indexOf("<svg")).replaceAll("\\s*\\R\\s*", " ").strip() + "\n";
  }

  /** As vectors, of one column's width, with its font embedded. */
  public byte[] pdf() throws IOException {
    try (PDDocument pdf = new PDDocument();
        InputStream file = PDDocument.class.getResourceAsStream(FONT);
        OneFont text = new OneFont(PDType0Font.load(pdf, file))) {
      PdfBoxGraphics2D g = new PdfBoxGraphics2D(pdf, width, height);
      g.setFontTextDrawer(text);
      draw(g);
      g.dispose();
      float scale = PDF_WIDTH / width;
      PDPage page = new PDPage(new PDRectangle(PDF_WIDTH, scale * height));
      pdf.addPage(page);
      try (PDPageContentStream content = new PDPageContentStream(pdf, page)) {
        content.transform(Matrix.getScaleInstance(scale, scale));
        content.drawForm(g.getXFormObject());
      }
      // Otherwise the identifier comes from the clock, and the same chart is never the same file.
      pdf.setDocumentId(0L);
      pdf.getDocument().setVersion(1.4f);
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      pdf.save(bytes, CompressParameters.NO_COMPRESSION);
      return bytes.toByteArray();
    }
  }

  private void draw(Graphics2D g) {
    // Otherwise a turned label becomes outlines, which nobody can search, copy or hear read out.
    TextUtils.setUseDrawRotatedStringWorkaround(false);
    chart
        .getRenderingHints()
        .put(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    chart.setTextAntiAlias(true);
    chart.draw(g, new Rectangle2D.Double(0, 0, width, height));
  }

  private static org.w3c.dom.Document emptyDocument() {
    try {
      return DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().newDocument();
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException("Every JDK has a DOM", e);
    }
  }

  /** Notes the width of each text that it draws. */
  private static final class MeasuringGraphics extends SVGGraphics2D {
    private final List<Double> widths = new ArrayList<>();

    MeasuringGraphics(SVGGeneratorContext context) {
      super(context, false);
    }

    @Override
    public void drawString(String text, float x, float y) {
      widths.add((double) getFontMetrics().stringWidth(text));
      super.drawString(text, x, y);
    }
  }

  /** A text with a character that the font lacks is drawn as outlines. */
  private static final class OneFont extends PdfBoxGraphics2DFontTextDrawer {
    private final PDFont font;

    OneFont(PDFont font) {
      this.font = font;
    }

    @Override
    protected boolean hasDynamicFontMapping() {
      return true;
    }

    @Override
    protected PDFont mapFont(Font unused, IFontTextDrawerEnv env) {
      return font;
    }

    @Override
    public boolean canDrawText(AttributedCharacterIterator text, IFontTextDrawerEnv env)
        throws IOException {
      StringBuilder all = new StringBuilder();
      for (char c = text.first(); c != CharacterIterator.DONE; c = text.next()) {
        all.append(c);
      }
      text.first();
      try {
        font.encode(all.toString());
        return true;
      } catch (IllegalArgumentException missing) {
        return false;
      }
    }
  }
}
