// Whole sentences in the page's language, as `text/language.py` has them on the server.

/**
 * @typedef {Record<string, unknown>} Facts
 * @typedef {{language: string, languages: string[], letters: string, messages: Record<string, string[]>, presets: RuleSet[]}} Wording
 */

/** The script of one language runs first, and leaves this for every bundle. @type {Wording} */
export const WORDING = Object(globalThis).WORDING ?? {
  language: "en",
  languages: ["en"],
  letters: "JQK",
  messages: {},
  presets: [],
};

export const LANGUAGE = WORDING.language;

// Our English is British.
const OWN_LOCALE = LANGUAGE === "en" ? "en-GB" : LANGUAGE;

/** For dates: the language as the browser's own region writes it. */
export const LOCALE =
  globalThis.navigator?.languages?.find((tag) => tag.split("-")[0] === LANGUAGE) ?? OWN_LOCALE;

const FIELD = /\{(\w+)(?::([^{}]+))?\}/g;
const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];

/** A formatter is slow to make, so each is made once, when it is first needed. @type {<T>(make: () => T) => () => T} */
export function once(make) {
  /** @type {ReturnType<typeof make> | undefined} */
  let made;
  return () => (made ??= make());
}

const lists = once(() => new Intl.ListFormat(OWN_LOCALE));
const plurals = once(() => new Intl.PluralRules(OWN_LOCALE));
const ownForms = once(() =>
  PLURAL_FORMS.filter((form) =>
    plurals()
      .resolvedOptions()
      .pluralCategories.some((own) => own === form),
  ),
);

/** @param {(string | number)[]} items */
export const listing = (items) =>
  items.length > 1 ? lists().format(items.map(String)) : items.join("");

/** @param {string} text */
export const capital = (text) => text.slice(0, 1).toUpperCase() + text.slice(1);

/** Whole sentences as a paragraph, leaving out any that is absent. @param {unknown[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** @type {(fact: unknown, style?: string) => string} */
function shown(fact, style) {
  const text = Array.isArray(fact) ? listing(fact) : `${fact}`;
  if (style === "words") return NUMBERS[Number(fact)] ?? text;
  if (style === ",") return Number(fact).toLocaleString(OWN_LOCALE);
  if (style === "lower") return text.slice(0, 1).toLowerCase() + text.slice(1);
  return style === "capital" ? capital(text) : text;
}

/** @type {(template: string, facts?: Facts) => string} */
const fill = (template, facts) =>
  facts ? template.replace(FIELD, (_field, name, style) => shown(facts[name], style)) : template;

/** @type {(english: string, key?: string) => string} */
const translate = (english, key = english) => WORDING.messages[key]?.[0] ?? english;

/** @type {(english: string, facts?: Facts) => string} */
export const _ = (english, facts) => fill(translate(english), facts);

/** @type {(context: string, english: string, facts?: Facts) => string} */
export const pgettext = (context, english, facts) =>
  fill(translate(english, `${context}\u0004${english}`), facts);

/** @type {(singular: string, plural: string, count: number, facts?: Facts) => string} */
export function ngettext(singular, plural, count, facts) {
  const forms = WORDING.messages[singular];
  // A catalogue has its forms in this order, but none for millions.
  const own = forms && (forms[ownForms().indexOf(plurals().select(count))] ?? forms.at(-1));
  return fill(own ?? (count === 1 ? singular : plural), { ...facts, count });
}

/** A sentence whose facts may be elements. @type {(english: string, facts: Record<string, Child>) => Child[]} */
export function rich(english, facts) {
  return translate(english)
    .split(/(\{[^{}]+\})/)
    .map((part, at) => {
      const fact = at % 2 ? facts[part.slice(1, -1)] : null;
      return fact && typeof fact === "object" ? fact : fill(part, facts);
    });
}

// biome-ignore format: a line each would hide that it is one list
const NUMBERS = [
  _("zero"), _("one"), _("two"), _("three"), _("four"), _("five"), _("six"), _("seven"),
  _("eight"), _("nine"), _("ten"), _("eleven"), _("twelve"),
];
