// Runs before the rest of the window's code, so that the fonts get ready meanwhile.

/** The rupee sign is in a file of its own. A font that came late would lay the page out again. */
export const fontsLoaded = document.fonts
  .load("1em 'Inter Latin', 'Inter Extended'")
  .catch(() => null);
