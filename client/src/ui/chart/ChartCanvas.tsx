import {
  BarController,
  BarElement,
  CategoryScale,
  Chart as ChartJs,
  type ChartDataset,
  type ChartOptions,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from 'chart.js';
import { useAtomValue } from 'jotai';
import { type ReactNode, useEffect, useRef, useSyncExternalStore } from 'react';
import { t } from '@contract/message-text';
import { themeAtom } from '@/lib/theme';
import type { Tone } from '../Chip';
import type { ChartProps, ChartSeries } from './chart-data';

ChartJs.register(
  BarController,
  BarElement,
  CategoryScale,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
);

type Shape = 'bar' | 'line';
type Values = ChartSeries['values'];
type Palette = (token: Tone | 'text' | 'line' | 'surface') => string;

/** A canvas cannot read a token, so an element resolves it for the current theme. */
const paletteOf =
  (element: HTMLElement): Palette =>
  (token) => {
    element.style.color = `var(--${token === 'neutral' ? 'muted' : token})`;
    return getComputedStyle(element).color;
  };

function datasetOf(
  { label, shape, tone, values }: ChartSeries,
  colourOf: Palette,
): ChartDataset<Shape, Values> {
  const colour = colourOf(tone);
  const common = { label, data: values, backgroundColor: colour, borderColor: colour };
  if (shape === 'bar')
    return { ...common, type: 'bar', order: 1, borderRadius: 4, maxBarThickness: 36 };
  if (shape === 'line') return { ...common, type: 'line', borderWidth: 2, pointRadius: 2.5 };
  return {
    ...common,
    type: 'line',
    borderWidth: 1.5,
    borderDash: [5, 4],
    stepped: 'middle',
    pointRadius: values.length === 1 ? 3 : 0,
  };
}

function optionsOf({ format, onPick }: ChartProps, canvas: HTMLElement): ChartOptions<Shape> {
  const colourOf = paletteOf(canvas);
  const font = { family: getComputedStyle(canvas).fontFamily, size: 11.5 };
  const ticks = { color: colourOf('neutral'), font };
  return {
    animation: false,
    maintainAspectRatio: false,
    interaction: { mode: 'index', intersect: false },
    onClick: (_, [point]) => point && onPick?.(point.index),
    scales: {
      x: {
        grid: { display: false },
        border: { color: colourOf('line') },
        ticks: { ...ticks, maxRotation: 0, autoSkipPadding: 12 },
      },
      y: {
        beginAtZero: true,
        grace: '8%',
        grid: { color: colourOf('line') },
        border: { display: false },
        ticks: { ...ticks, maxTicksLimit: 6, callback: (value) => format(Number(value)) },
      },
    },
    plugins: {
      tooltip: {
        backgroundColor: colourOf('text'),
        titleColor: colourOf('surface'),
        bodyColor: colourOf('surface'),
        titleFont: font,
        bodyFont: font,
        displayColors: false,
        callbacks: {
          label: ({ dataset, raw }) =>
            `${dataset.label}: ${typeof raw === 'number' ? format(raw) : t('No data')}`,
        },
      },
    },
  };
}

const PREFERS_DARK = matchMedia('(prefers-color-scheme: dark)');

function onSystemTheme(notify: () => void): () => void {
  PREFERS_DARK.addEventListener('change', notify);
  return () => PREFERS_DARK.removeEventListener('change', notify);
}

export default function ChartCanvas(props: ChartProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<ChartJs<Shape, Values, string>>(null);
  const theme = useAtomValue(themeAtom);
  const prefersDark = useSyncExternalStore(onSystemTheme, () => PREFERS_DARK.matches);

  useEffect(() => {
    if (!canvas.current) return;
    const drawn = new ChartJs<Shape, Values, string>(canvas.current, {
      type: 'bar',
      data: { datasets: [] },
      options: { animation: false, maintainAspectRatio: false },
    });
    chart.current = drawn;
    return () => drawn.destroy();
  }, []);

  useEffect(() => {
    if (!chart.current || !canvas.current) return;
    const colourOf = paletteOf(canvas.current);
    chart.current.data = {
      labels: props.categories,
      datasets: props.series.map((series) => datasetOf(series, colourOf)),
    };
    chart.current.options = optionsOf(props, canvas.current);
    chart.current.update();
  }, [props, theme, prefersDark]);

  return (
    <canvas ref={canvas} role="img" aria-label={props.label} data-clickable={!!props.onPick} />
  );
}
