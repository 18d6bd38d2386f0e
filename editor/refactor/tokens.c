#include "refactor/tokens.h"

#include "model/values/value.h"

#include <string.h>

/* The length of the "[==[" at `at`, or 0. */
static size_t long_bracket(const char *at)
{
    if (*at != '[')
        return 0;
    size_t level = strspn(at + 1, "=");
    return at[level + 1] == '[' ? level + 2 : 0;
}

/* Each of these three fills in the token, and returns where the next may start. */
static const char *read_long(const char *at, SpToken *token)
{
    size_t size = long_bracket(at);
    g_autofree char *closer = g_strdelimit(g_strndup(at, size), "[", ']');
    const char *end = strstr(at + size, closer);

    token->start = at + size;
    token->length = end != NULL ? (size_t)(end - token->start) : strlen(token->start);
    return token->start + token->length + (end != NULL ? size : 0);
}

static const char *read_quoted(const char *at, SpToken *token)
{
    const char *end = at + 1;

    while (*end != '\0' && *end != *at && *end != '\n') {
        if (end[0] == '\\' && end[1] == 'z')
            end += 2 + strspn(end + 2, " \t\r\n");
        else
            end += end[0] == '\\' && end[1] != '\0' ? 2 : 1;
    }
    token->start = at + 1;
    token->length = (size_t)(end - token->start);
    return *end == *at ? end + 1 : end;
}

static const char *read_token(const char *at, SpToken *token)
{
    if (g_str_has_prefix(at, "--")) {
        token->kind = SP_TOKEN_COMMENT;
        if (long_bracket(at + 2) > 0)
            return read_long(at + 2, token);
        token->length = strcspn(at, "\n");
    } else if (*at == '"' || *at == '\'' || long_bracket(at) > 0) {
        token->kind = SP_TOKEN_STRING;
        return *at == '[' ? read_long(at, token) : read_quoted(at, token);
    } else if (g_ascii_isalnum(*at) || *at == '_') {
        token->kind = SP_TOKEN_NAME;
        token->length = strspn(at, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_");
    } else {
        bool is_pair =
            (at[1] == '=' && strchr("=~<>", *at) != NULL) || (at[1] == *at && strchr(".:", *at));
        token->kind = SP_TOKEN_SYMBOL;
        token->length = is_pair ? 2 : 1;
    }
    return at + token->length;
}

GArray *sp_tokens_split(const char *code, GArray *comments)
{
    GArray *tokens = g_array_new(FALSE, FALSE, sizeof(SpToken));
    int line = 0;

    while (*code != '\0') {
        const char *next = code + 1;
        if (!g_ascii_isspace(*code)) {
            SpToken token = { .start = code, .line = line };
            next = read_token(code, &token);
            g_array_append_val(token.kind == SP_TOKEN_COMMENT ? comments : tokens, token);
        }
        for (; code < next; code++)
            line += *code == '\n';
    }
    return tokens;
}

const SpToken *sp_tokens_at(const GArray *tokens, int index)
{
    return index >= 0 && (guint)index < tokens->len ? &g_array_index(tokens, SpToken, index) : NULL;
}

bool sp_tokens_is(const GArray *tokens, int index, const char *words)
{
    const SpToken *token = sp_tokens_at(tokens, index);
    const char *word;
    size_t length;

    if (token == NULL || token->kind == SP_TOKEN_STRING)
        return false;
    while (sp_names_next(&words, &word, &length)) {
        if (length == token->length && strncmp(word, token->start, length) == 0)
            return true;
    }
    return false;
}

int sp_tokens_opener(const GArray *tokens, int index)
{
    int depth = 0;

    while (--index >= 0) {
        depth += sp_tokens_is(tokens, index, ") } ]");
        if (sp_tokens_is(tokens, index, "( { [") && depth-- == 0)
            break;
    }
    return index;
}

/* Whether "function" and at most a dotted name stand just before that token. */
static bool follows_function(const GArray *tokens, int index)
{
    while (sp_tokens_is(tokens, index - 2, ". :"))
        index -= 2;
    return sp_tokens_is(tokens, index - 1, "function") ||
           sp_tokens_is(tokens, index - 2, "function");
}

/* Whether the name there is declared, a parameter, or assigned to. */
static bool is_bound(const GArray *tokens, int index)
{
    int first = index;

    while (sp_tokens_is(tokens, first - 1, ","))
        first -= 2;
    if (sp_tokens_is(tokens, first - 1, "local for"))
        return true;
    if (sp_tokens_is(tokens, index - 1, "function"))
        return sp_tokens_is(tokens, index + 1, "(");
    if (sp_tokens_is(tokens, first - 1, "("))
        return follows_function(tokens, first - 1);
    return sp_tokens_is(tokens, index + 1, "=") && !sp_tokens_is(tokens, index - 1, "{ ,");
}

static bool is_bare(const GArray *tokens, int index, const char *name)
{
    return sp_tokens_is(tokens, index, name) && !sp_tokens_is(tokens, index - 1, ". :");
}

bool sp_tokens_is_global(const GArray *tokens, int index, const char *name)
{
    if (!is_bare(tokens, index, name))
        return false;

    bool is_self = g_str_equal(name, "self");
    for (int i = 0; i < (int)tokens->len; i++) {
        if (is_bare(tokens, i, name) && is_bound(tokens, i))
            return false;
        /* A method has a `self` of its own. */
        if (is_self && sp_tokens_is(tokens, i, ":") && follows_function(tokens, i))
            return false;
    }
    return true;
}
