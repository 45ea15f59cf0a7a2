package rsabench.output.chart;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2DFontTextDrawer;
import java.awt.Font;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.text.AttributedCharacterIterator;
import java.text.CharacterIterator;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.util.Matrix;

/** A chart as a vector PDF of one column's width, with its font embedded. */
public final class ChartPdf {
  /** In points: 85 mm, the column of most two-column journals. */
  private static final float WIDTH = 241;

  /** It ships in PDFBox, so the PDF is the same whichever fonts the machine has. */
  private static final String FONT = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

  private ChartPdf() {}

  public static byte[] of(ChartImage image) throws IOException {
    try (PDDocument pdf = new PDDocument();
        InputStream file = PDDocument.class.getResourceAsStream(FONT);
        OneFont text = new OneFont(PDType0Font.load(pdf, file))) {
      PdfBoxGraphics2D g = new PdfBoxGraphics2D(pdf, image.width(), image.height());
      g.setFontTextDrawer(text);
      image.draw(g);
      g.dispose();
      float scale = WIDTH / image.width();
      PDPage page = new PDPage(new PDRectangle(WIDTH, scale * image.height()));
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
