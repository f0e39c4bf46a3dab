/** The oldest version of each browser that Weekline works in, by MDN's names. docs/guide.md states them. */
exports.OLDEST_BROWSERS = {
  chrome: '111',
  edge: '111',
  firefox: '121',
  safari: '16.4',
  safari_ios: '16.4',
};
