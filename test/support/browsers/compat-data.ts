import data from '@mdn/browser-compat-data';
import { OLDEST_BROWSERS } from '../../../client/browsers.cjs';

export { data };

const isAtMost = (version, limit) =>
  version.replace('≤', '').localeCompare(limit, 'en', { numeric: true }) <= 0;

/** The supported browsers whose oldest version lacks a feature, by MDN's data. */
function browsersLacking({ __compat: { support } }) {
  return Object.entries(OLDEST_BROWSERS)
    .filter(
      ([browser, oldest]) =>
        ![support[browser]].flat().some(({ version_added: from, version_removed: to, ...how }) => {
          if (how.flags || how.prefix || how.alternative_name) return false;
          return /\d/.test(from) && isAtMost(from, oldest) && !(to && isAtMost(to, oldest));
        }),
    )
    .map(([browser]) => browser);
}

export const isTooNew = (feature) => !!feature?.__compat && browsersLacking(feature).length > 0;

const membersOf = (feature) => Object.entries(feature).filter(([name]) => name !== '__compat');

/** MDN marks the static members of web APIs, but not those of JavaScript's own classes. */
function pathOf(owner, key, name) {
  if (owner === 'Window') return name;
  return owner in data.api && key === name ? `${owner}.prototype.${name}` : `${owner}.${name}`;
}

/** Every class, global and member that scripts can use. `path` leads to it from `window`. */
export const SCRIPT_FEATURES = [
  ...Object.entries(data.api),
  ...Object.entries(data.javascript.builtins),
  ...membersOf(data.javascript.builtins.Intl).map(([name, feature]) => [`Intl.${name}`, feature]),
].flatMap(([owner, feature]) => [
  { path: owner, name: owner, owner: 'Window', feature },
  ...membersOf(feature).flatMap(([key, member]) => {
    const name = key.replace(/_static$/, '');
    // Leaves out constructors, and notes such as `options_signal_parameter`.
    const isMember = name !== owner && /^[a-zA-Z\d]+$/.test(name);
    return isMember ? [{ path: pathOf(owner, key, name), name, owner, feature: member }] : [];
  }),
]);
