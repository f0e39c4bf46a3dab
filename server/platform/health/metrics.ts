import { Injectable } from '@nestjs/common';
import type { Request, RequestHandler } from 'express';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { type Disk, DISKS } from '../../contract/operations';
import { RealtimeGateway } from '../realtime/realtime.gateway';
import { FullDisks } from './full-disks';
import type { QueueView, ServiceStates } from './health.dto';
import { HealthReader } from './health.reader';
import { ServiceProbes } from './service-probes';

const SECONDS_BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

const QUEUE_GAUGES = [
  ['queue_depth', 'waiting', 'Deliveries, mails and posts that wait for a worker'],
  ['oldest_delivery_age_seconds', 'oldest_seconds', 'How long the oldest of them has waited'],
  ['parked_deliveries', 'parked', 'Deliveries that kept failing, and wait for an admin'],
  ['queue_workers', 'workers', 'Running workers that take jobs of the queue'],
] as const;

/** The route's pattern and not the path, so that ids and typos make no new series. */
const routeOf = (request: Request): string =>
  (request.route as { path: string } | undefined)?.path ?? 'none';

function addGauge(
  registry: Registry,
  name: string,
  help: string,
  labelNames: string[] = [],
): Gauge {
  return new Gauge({ name: `weekline_${name}`, help, labelNames, registers: [registry] });
}

function addServices(registry: Registry, states: ServiceStates): void {
  const gauge = addGauge(registry, 'service_up', 'Whether this API reaches it', ['service']);
  for (const [service, state] of Object.entries(states))
    gauge.set({ service }, Number(state === 'up'));
}

function addDisks(registry: Registry, full: Disk[]): void {
  const gauge = addGauge(registry, 'disk_full', 'Whether this API knows it to be full', ['disk']);
  for (const disk of DISKS) gauge.set({ disk }, Number(full.includes(disk)));
}

function addQueues(registry: Registry, queues: QueueView[]): void {
  for (const [name, field, help] of QUEUE_GAUGES) {
    const gauge = addGauge(registry, name, help, ['queue']);
    for (const queue of queues) gauge.set({ queue: queue.name }, queue[field] ?? 0);
  }
}

@Injectable()
export class Metrics {
  /** What accumulates between scrapes. */
  private readonly lasting = new Registry();

  constructor(
    private readonly probes: ServiceProbes,
    private readonly health: HealthReader,
    private readonly gateway: RealtimeGateway,
    private readonly fullDisks: FullDisks,
  ) {}

  /** Starts measuring, and returns the middleware that times requests. */
  start(): RequestHandler {
    collectDefaultMetrics({ register: this.lasting });
    const times = new Histogram({
      name: 'weekline_http_request_duration_seconds',
      help: 'The time from a request until its answer is sent',
      labelNames: ['method', 'route', 'status'],
      buckets: SECONDS_BUCKETS,
      registers: [this.lasting],
    });
    return (request, response, next) => {
      const stop = times.startTimer();
      response.once('finish', () =>
        stop({ method: request.method, route: routeOf(request), status: response.statusCode }),
      );
      next();
    };
  }

  /** Without the database, the queues are left out rather than shown as empty. */
  async scrape(): Promise<string> {
    const current = new Registry();
    const states = await this.probes.states();
    addServices(current, states);
    addDisks(current, this.fullDisks.list());
    addGauge(current, 'sockets', 'Sockets open on this API').set(this.gateway.socketCount);
    if (states.database === 'up') addQueues(current, await this.health.queues());
    return Registry.merge([current, this.lasting]).metrics();
  }
}
