import { timingSafeEqual } from 'node:crypto';
import { Controller, Get, Req, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { prometheusContentType } from 'prom-client';
import { msg } from '../../contract/messages';
import { Public } from '../access/allow';
import { bearerTokenIn, hashToken } from '../access/tokens';
import { Config } from '../config/config';
import { notFound, notSignedIn } from '../errors/api-error';
import { REQUEST_MESSAGES } from '../errors/request.messages';
import { Metrics } from './metrics';

/** A scraper is no member, and must get through while the database is down, so it has its own token. */
@Controller('metrics')
@ApiExcludeController()
export class MetricsController {
  constructor(
    private readonly metrics: Metrics,
    private readonly config: Config,
  ) {}

  @Get()
  @Public()
  async scrape(@Req() request: Request, @Res() response: Response): Promise<void> {
    const { metricsToken } = this.config;
    if (!metricsToken) throw notFound(msg('Page'));
    if (!timingSafeEqual(hashToken(bearerTokenIn(request) ?? ''), hashToken(metricsToken)))
      throw notSignedIn(REQUEST_MESSAGES.noMetricsToken);

    const text = await this.metrics.scrape();
    response.type(prometheusContentType).set('Cache-Control', 'no-store').send(text);
  }
}
