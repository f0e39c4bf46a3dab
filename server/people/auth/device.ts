import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { Request } from 'express';
import { storedDeviceOf } from '../members/device-names';

type Names = [name: string, sign: RegExp][];

/* eslint-disable weekline/no-bare-text -- products' names */

// The first match wins, since a user agent also names the browsers and systems that it derives from.
const PROGRAMS: Names = [
  ['Edge', /\bEdg(e|A|iOS)?\//],
  ['Opera', /\bOPR\//],
  ['Cốc Cốc', /\bcoc_coc_browser\//],
  ['Samsung Internet', /\bSamsungBrowser\//],
  ['Firefox', /\b(Firefox|FxiOS)\//],
  ['Chrome', /(Chrome|CriOS)\//],
  ['Safari', /\bSafari\//],
  ['curl', /^curl\//],
];
const SYSTEMS: Names = [
  ['iPhone', /\biPhone\b/],
  ['iPad', /\biPad\b/],
  ['Android', /\bAndroid\b/],
  ['Windows', /\bWindows\b/],
  ['ChromeOS', /\bCrOS\b/],
  ['macOS', /\bMacintosh\b/],
  ['Linux', /\bLinux\b/],
];

/** Such as "Chrome on Windows". Nothing of the header itself is kept. */
export function deviceOf(userAgent = ''): string {
  const nameIn = (names: Names): string | undefined =>
    names.find(([, sign]) => sign.test(userAgent))?.[0];
  return storedDeviceOf(nameIn(PROGRAMS), nameIn(SYSTEMS));
}

/** Where a request that signs in comes from. */
export interface Origin {
  address: string;
  device: string;
}

export const From = createParamDecorator((_: unknown, context: ExecutionContext): Origin => {
  const request = context.switchToHttp().getRequest<Request>();
  return { address: request.ip ?? '', device: deviceOf(request.header('user-agent')) };
});
