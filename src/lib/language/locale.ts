/** Chosen by before-paint.js. It never changes while the page is open. */
export const LOCALE: string = globalThis.document?.documentElement.lang || 'en-GB';

/** Plot lines, the coach and devious mode are offered in English alone. */
export const IS_ENGLISH = LOCALE.startsWith('en');

/** The coach knows only English, and speaks it too. */
export const isCoached = ({ language = 'en' }: { language?: string }): boolean =>
  IS_ENGLISH && language === 'en';

/** The other languages say "the 80s". The 1920s stay whole, to tell them from the 2020s. */
export const spokenDecade = (year: string): string =>
  IS_ENGLISH ? year : year.replace(/^19(?=[3-9])/, '');

/** Making a formatter is slow, so each is made once. */
function once<Options, Formatter>(make: new (locale: string, options?: Options) => Formatter) {
  const made = new Map<string, Formatter>();
  return (options?: Options): Formatter => {
    const key = JSON.stringify(options);
    const formatter = made.get(key) ?? new make(LOCALE, options);
    made.set(key, formatter);
    return formatter;
  };
}

export const numberFormat = once<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat);
export const dateFormat = once<Intl.DateTimeFormatOptions, Intl.DateTimeFormat>(
  Intl.DateTimeFormat
);
export const pluralRules = once<Intl.PluralRulesOptions, Intl.PluralRules>(Intl.PluralRules);
export const listFormat = once<Intl.ListFormatOptions, Intl.ListFormat>(Intl.ListFormat);
