import { crc32, deflateSync } from 'node:zlib';

const WIDTH = 640;
const HEIGHT = 400;
const BACKGROUND = [246, 246, 248];

type Box = [left: number, top: number, width: number, height: number, colour: number[]];

/** The outline of a shop's page. Later boxes lie on top. */
const BOXES: Box[] = [
  [0, 0, WIDTH, 48, [79, 70, 229]],
  ...[80, 180, 280].flatMap((top): Box[] => [
    [32, top, 360, 84, [255, 255, 255]],
    [44, top + 12, 60, 60, [222, 205, 180]],
    [120, top + 20, 180, 12, [98, 98, 111]],
    [120, top + 46, 90, 12, [200, 200, 210]],
  ]),
  [416, 80, 192, 184, [255, 255, 255]],
  [432, 104, 160, 14, [196, 43, 50]],
  [432, 212, 160, 36, [79, 70, 229]],
];

function colourAt(x: number, y: number): number[] {
  const box = BOXES.findLast(
    ([left, top, width, height]) => x >= left && x < left + width && y >= top && y < top + height,
  );
  return box?.[4] ?? BACKGROUND;
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/** A PNG, drawn here so that the package needs no binary file. */
export function samplePicture(): Buffer {
  const lines = Array.from({ length: HEIGHT }, (_, y) =>
    Buffer.from([0, ...Array.from({ length: WIDTH }, (_, x) => colourAt(x, y)).flat()]),
  );
  const eightBitRgb = Buffer.from([8, 2, 0, 0, 0]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([uint32(WIDTH), uint32(HEIGHT), eightBitRgb])),
    chunk('IDAT', deflateSync(Buffer.concat(lines))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
