#include "lettering.h"

#include <math.h>
#include <pango/pangocairo.h>

void qd_outline_rounded(cairo_t *cr, QdVector centre, QdVector size, double radius)
{
    radius = MIN(radius, MIN(size.x, size.y) / 2);
    const QdVector reach = {size.x / 2 - radius, size.y / 2 - radius};
    cairo_new_sub_path(cr);
    for (int corner = 0; corner < 4; corner++)
        cairo_arc(cr, centre.x + (corner % 3 == 0 ? reach.x : -reach.x),
                  centre.y + (corner < 2 ? reach.y : -reach.y), radius, corner * G_PI_2,
                  (corner + 1) * G_PI_2);
    cairo_close_path(cr);
}

void qd_letter(cairo_t *cr, const char *text, QdVector centre, const QdLettering *style)
{
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans Bold");
    pango_font_description_set_absolute_size(font, MAX(round(style->size), 1) * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);
    if (style->widest > 0) {
        pango_layout_set_width(layout, (int)(style->widest * PANGO_SCALE));
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    }
    PangoRectangle box;
    pango_layout_get_pixel_extents(layout, NULL, &box);
    centre.x += style->lean * box.width / 2.0;
    if (style->plate != 0) {
        const double height = box.height + style->size * 0.3;
        qd_outline_rounded(cr, centre, (QdVector){MAX(box.width + style->size * 0.9, height), height},
                           height);
        qd_set_colour(cr, style->plate, (style->plate >> 24) / 255.0);
        cairo_fill(cr);
    }
    qd_set_colour(cr, style->colour, 1);
    cairo_move_to(cr, round(centre.x - box.x - box.width / 2.0), round(centre.y - box.height / 2.0));
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

void qd_letter_number(cairo_t *cr, const char *sign, int32_t number, QdVector centre,
                      const QdLettering *style)
{
    char text[32];
    g_snprintf(text, sizeof text, "%s%d", sign, number);
    qd_letter(cr, text, centre, style);
}
