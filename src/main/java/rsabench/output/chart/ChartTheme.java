package rsabench.output.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Stroke;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.image.BufferedImage;
import java.util.List;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.block.BlockBorder;
import org.jfree.chart.block.RectangleConstraint;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;

/**
 * The look of every chart: its ground, its text and its legend. The page's dark theme knows these
 * colours.
 */
public final class ChartTheme {
  static final Color INK = new Color(0x1f2933);
  static final Stroke THIN = new BasicStroke(1.1f);
  static final Stroke HAIR = new BasicStroke(0.7f);
  static final Font TEXT = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
  static final Font SMALL_TEXT = TEXT.deriveFont(12f);

  static final Color GRID = new Color(0xe1e5ea);

  private ChartTheme() {}

  /** Throws if no text can be drawn here. */
  public static void probeFonts() {
    new TextLayout("Text", TEXT, new FontRenderContext(null, true, true)).getBounds();
  }

  /** An empty title is left out. */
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

    TextTitle heading = new TextTitle(title, TEXT.deriveFont(Font.BOLD, 15f));
    heading.setPaint(INK);
    heading.setHorizontalAlignment(HorizontalAlignment.LEFT);
    heading.setTextAlignment(HorizontalAlignment.LEFT);
    heading.setPadding(0, 8, 6, 0);
    chart.setTitle(title.isEmpty() ? null : heading);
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

  /** The height that the title and the legend take above the plot. */
  static int headHeight(JFreeChart chart, int width) {
    Graphics2D g = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
    RectangleConstraint room =
        RectangleConstraint.NONE.toFixedWidth(chart.getPadding().trimWidth(width));
    double height = chart.getTitle() == null ? 0 : chart.getTitle().arrange(g, room).height;
    return (int)
        (chart.getLegend() == null ? height : height + chart.getLegend().arrange(g, room).height);
  }
}
