import { Global, Module } from '@nestjs/common';
import { FileJobs } from '../file-jobs/file-jobs';
import { Exporter } from './exporter';

/** For every domain's imports and exports. Workers have none. */
@Global()
@Module({ providers: [FileJobs, Exporter], exports: [FileJobs, Exporter] })
export class TablesModule {}
