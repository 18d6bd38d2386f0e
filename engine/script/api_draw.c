/* The `draw` table. Positions are the level's, or the screen's for a screen_space object. */
#include "scene/look.h"
#include "scene/text_layout.h"
#include "script/convert.h"
#include "world/pause.h"
#include "world/view/output.h"

#include <math.h>
#include <string.h>

#define COMMAND_WORK 50
#define BYTE_WORK 10 /* of measuring a text once */
#define LARGEST_TEXT_SCALE 64

/* Painting happens outside the step, so it is paid for here, by the pixels that it may cover. */
#define PIXELS_PER_WORK 4

static SpWorld *drawing_world(lua_State *lua)
{
    SpWorld *world = sp_host_world(lua);
    if (world->output.screen == 0)
        luaL_error(lua, "drawing works only in a draw or debug_draw handler");
    return world;
}

static SpPoint check_point(lua_State *lua, int index, const char *x, const char *y)
{
    return (SpPoint){ sp_lua_check_coordinate(lua, index, x),
                      sp_lua_check_coordinate(lua, index + 1, y) };
}

static SpColor optional_color(lua_State *lua, int index)
{
    if (lua_isnoneornil(lua, index))
        return SP_WHITE;
    return sp_lua_check_as(lua, index, SP_VALUE_COLOR, "the colour").color;
}

static int add(lua_State *lua, SpDrawCommand command, SpPoint size)
{
    SpWorld *world = drawing_world(lua);
    const SpScene *scene = &world->output.scene;
    double pixels = MIN(fabs(size.x) + 1, scene->width) * MIN(fabs(size.y) + 1, scene->height);

    sp_sandbox_spend(lua, COMMAND_WORK + (int64_t)pixels / PIXELS_PER_WORK);
    sp_output_draw(world, world->running, command);
    return sp_host_return(lua, 0);
}

static int add_shape(lua_State *lua, SpDrawKind kind, bool filled)
{
    SpDrawCommand command = { .kind = kind, .position = check_point(lua, 1, "x", "y") };
    command.shape = (SpDrawShape){ check_point(lua, 3, "the width", "the height"), filled };
    command.color = optional_color(lua, 5);
    return add(lua, command, command.shape.size);
}

static int rectangle(lua_State *lua)
{
    return add_shape(lua, SP_DRAW_RECTANGLE, true);
}

static int outline(lua_State *lua)
{
    return add_shape(lua, SP_DRAW_RECTANGLE, false);
}

static int add_round(lua_State *lua, bool filled)
{
    SpPoint centre = check_point(lua, 1, "x", "y");
    double radius = fabs(sp_lua_check_coordinate(lua, 3, "the radius"));
    SpDrawCommand command = {
        .kind = SP_DRAW_ELLIPSE,
        .color = optional_color(lua, 4),
        .position = { centre.x - radius, centre.y - radius },
        .shape = { { 2 * radius, 2 * radius }, filled },
    };
    return add(lua, command, command.shape.size);
}

static int disc(lua_State *lua)
{
    return add_round(lua, true);
}

static int circle(lua_State *lua)
{
    return add_round(lua, false);
}

static int line(lua_State *lua)
{
    SpDrawCommand command = { .kind = SP_DRAW_LINE, .position = check_point(lua, 1, "x1", "y1") };
    SpPoint end = check_point(lua, 3, "x2", "y2");
    command.shape.size = (SpPoint){ end.x - command.position.x, end.y - command.position.y };
    command.color = optional_color(lua, 5);
    return add(lua, command,
               (SpPoint){ fabs(command.shape.size.x) + fabs(command.shape.size.y), 8 });
}

static const SpFont *own_font(lua_State *lua)
{
    const SpWorld *world = sp_host_world(lua);

    return world->running != NULL
               ? sp_catalog_find_font(world->stage->catalog, world->running->properties.font)
               : NULL;
}

/* Glyphs may lie over each other, so the size of the whole says too little. */
static void pay_for_glyphs(lua_State *lua, const SpDrawText *text)
{
    const SpScene *scene = &drawing_world(lua)->output.scene;
    int64_t pixels = MIN(text->font->largest_area * text->scale * text->scale,
                         (int64_t)scene->width * scene->height);

    sp_sandbox_spend(lua, (int64_t)strlen(text->text) * (pixels / PIXELS_PER_WORK));
}

static int text(lua_State *lua)
{
    static const char *const alignments[] = { "left", "center", "right", NULL };
    const char *words = sp_lua_check_text(lua, 1, "the text");
    SpDrawCommand command = { .kind = SP_DRAW_TEXT, .position = check_point(lua, 2, "x", "y") };
    SpAlign align = (SpAlign)luaL_checkoption(lua, 5, "left", alignments);
    lua_Integer scale = luaL_optinteger(lua, 6, 1);

    luaL_argcheck(lua, scale >= 1 && scale <= LARGEST_TEXT_SCALE, 6, "the scale is 1 to 64");
    command.color = optional_color(lua, 4);
    command.text = (SpDrawText){ words, align, (int)scale, .font = own_font(lua) };
    sp_sandbox_spend(lua, (int64_t)strlen(words) * 2 * BYTE_WORK);
    if (command.text.font != NULL)
        pay_for_glyphs(lua, &command.text);
    SpPoint size = sp_text_measure(command.text.font, words, 0);
    return add(lua, command, (SpPoint){ size.x * (double)scale, size.y * (double)scale });
}

static int text_size(lua_State *lua)
{
    const char *words = sp_lua_check_text(lua, 1, "the text");
    sp_sandbox_spend(lua, (int64_t)strlen(words) * BYTE_WORK);
    SpPoint size = sp_text_measure(own_font(lua), words, 0);
    sp_lua_push_number(lua, size.x);
    sp_lua_push_number(lua, size.y);
    return 2;
}

static int wrap(lua_State *lua)
{
    const char *rest = sp_lua_check_text(lua, 1, "the text");
    double width = sp_lua_check_coordinate(lua, 2, "the width");
    const SpFont *font = own_font(lua);
    SpTextLine part;

    luaL_argcheck(lua, width > 0, 2, "the width is above 0");
    /* A word that does not fit is measured again on the next line. */
    sp_sandbox_spend(lua, (int64_t)strlen(rest) * 2 * BYTE_WORK);
    lua_newtable(lua);
    for (lua_Integer i = 1; sp_text_next_line(font, width, &rest, &part); i++) {
        sp_sandbox_spend(lua, COMMAND_WORK);
        lua_pushlstring(lua, part.start, (size_t)(part.end - part.start));
        lua_rawseti(lua, -2, i);
    }
    return 1;
}

static int sprite(lua_State *lua)
{
    const SpWorld *world = drawing_world(lua);
    const SpObject *self = world->running;
    const char *name = sp_lua_check_text(lua, 1, "an animation");
    const SpAnimation *animation = sp_lua_check_animation(lua, self->type, name);

    SpPoint position = check_point(lua, 2, "x", "y");
    lua_Integer frame = luaL_optinteger(lua, 4, 1);
    luaL_argcheck(lua, frame >= 1 && frame <= animation->frame_count, 4, "it has no such frame");

    SpProperties properties = self->properties;
    properties.x = position.x;
    properties.y = position.y;
    properties.visible = true;
    properties.spatial = true;
    properties.drawing = SP_DRAWING_SPRITE;
    properties.tile = "";
    if (!lua_isnoneornil(lua, 5)) {
        SpPoint size = check_point(lua, 5, "the width", "the height");
        properties.box = (SpBox){ 0, 0, MAX(size.x, 0), MAX(size.y, 0) };
        properties.fill = SP_FILL_NINE_SLICE;
    }
    SpLook look = { world->stage->catalog, self->type,          &properties, animation,
                    (guint)frame - 1,      sp_game_frame(world) };
    SpDrawCommand command;
    if (!sp_look_command(&look, &command))
        return 0;
    SpBox target = command.sprite.target;
    return add(lua, command,
               (SpPoint){ target.width * properties.scale_x, target.height * properties.scale_y });
}

static int sprite_size(lua_State *lua)
{
    const SpObject *self = sp_host_world(lua)->running;
    const char *name = sp_lua_check_text(lua, 1, "an animation");
    const SpAnimation *animation = self != NULL ? sp_type_find_animation(self->type, name) : NULL;

    if (animation == NULL) {
        lua_pushnil(lua);
        return 1;
    }
    lua_pushinteger(lua, animation->frames[0].source.width);
    lua_pushinteger(lua, animation->frames[0].source.height);
    lua_pushinteger(lua, animation->frame_count);
    return 3;
}

static int screen(lua_State *lua)
{
    lua_pushinteger(lua, drawing_world(lua)->output.screen);
    return 1;
}

void sp_open_draw(lua_State *lua)
{
    static const luaL_Reg functions[] = {
        { "rect", rectangle },
        { "outline", outline },
        { "disc", disc },
        { "circle", circle },
        { "line", line },
        { "text", text },
        { "sprite", sprite },
        { "screen", screen },
        { "text_size", text_size },
        { "wrap", wrap },
        { "sprite_size", sprite_size },
        { NULL, NULL },
    };
    sp_host_add_module(lua, "draw", functions);
}
