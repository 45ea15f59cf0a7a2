package rsabench.render;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.block.BlockBorder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.util.ShapeUtils;

/** The look of every chart: white ground, and series that differ in shape as well as in colour. */
final class ChartTheme {
  static final Color INK = new Color(0x1f2933);
  static final Stroke THIN = new BasicStroke(1.1f);
  static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
  static final Font SMALL_TEXT = TEXT.deriveFont(12f);

  private static final Color GRID = new Color(0xe1e5ea);

  /**
   * Okabe and Ito's palette for colour-blind readers, with grey for its yellow, which white hides.
   */
  private static final List<Color> COLOURS =
      Stream.of(0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x000000, 0x8c8c8c)
          .map(Color::new)
          .toList();

  private static final List<Shape> MARKERS =
      List.of(
          new Ellipse2D.Double(-3.8, -3.8, 7.6, 7.6),
          new Rectangle2D.Double(-3.3, -3.3, 6.6, 6.6),
          ShapeUtils.createUpTriangle(4),
          ShapeUtils.createDiamond(4.4f),
          ShapeUtils.createDownTriangle(4));

  private ChartTheme() {}

  /** Throws if no text can be drawn here. */
  static void probeFonts() {
    new TextLayout("Text", TEXT, new FontRenderContext(null, true, true)).getBounds();
  }

  static Color colour(int series) {
    return COLOURS.get(series % COLOURS.size());
  }

  static Color tint(int series, int alpha) {
    Color colour = colour(series);
    return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), alpha);
  }

  static Shape marker(int series) {
    return MARKERS.get(series % MARKERS.size());
  }

  /** Every other line is dashed, so that two that coincide both show. */
  static Stroke line(int series) {
    float[] dashes = series % 2 == 0 ? null : new float[] {6, 4};
    return new BasicStroke(1.7f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0);
  }

  static JFreeChart chart(String title, XYPlot plot, boolean legend) {
    plot.setBackgroundPaint(Color.WHITE);
    plot.setOutlineVisible(false);
    plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
    plot.setDomainGridlinesVisible(false);
    plot.setRangeGridlinePaint(GRID);
    plot.setRangeGridlineStroke(new BasicStroke(1));
    for (ValueAxis axis : List.of(plot.getDomainAxis(), plot.getRangeAxis())) {
      axis.setLabelFont(TEXT);
      axis.setLabelPaint(INK);
      axis.setTickLabelFont(SMALL_TEXT);
      axis.setTickLabelPaint(INK);
    }
    JFreeChart chart = new JFreeChart(null, null, plot, false);
    chart.setBackgroundPaint(Color.WHITE);
    chart.setPadding(new RectangleInsets(8, 4, 4, 12));
    TextTitle heading = new TextTitle(title, TEXT.deriveFont(Font.BOLD, 15f));
    heading.setPaint(INK);
    heading.setHorizontalAlignment(HorizontalAlignment.LEFT);
    heading.setTextAlignment(HorizontalAlignment.LEFT);
    heading.setPadding(0, 8, 6, 0);
    chart.setTitle(heading);
    if (legend) {
      LegendTitle key = new LegendTitle(plot);
      key.setPosition(RectangleEdge.TOP);
      key.setHorizontalAlignment(HorizontalAlignment.LEFT);
      key.setFrame(BlockBorder.NONE);
      key.setItemFont(SMALL_TEXT);
      key.setItemPaint(INK);
      key.setPadding(0, 6, 2, 0);
      key.setItemLabelPadding(new RectangleInsets(1, 3, 1, 12));
      chart.addLegend(key);
    }
    return chart;
  }
}
