import { Client } from 'minio';

/** A store names its region in the body of a refusal, or in a header. */
interface Refusal {
  region?: string;
  amzBucketRegion?: string;
}

/**
 * Learns the region from a refusal. MinIO's client means to, but reads the wrong fields, and so
 * goes on signing for us-east-1.
 */
export class RegionLearningClient extends Client {
  override getBucketRegionAsync(bucket: string): Promise<string> {
    return super.getBucketRegionAsync(bucket).catch((error: unknown) => this.learnFrom(error));
  }

  /** Some stores tell their region only when asked to make the bucket. */
  async makeBucketInRegion(bucket: string): Promise<void> {
    await this.makeBucket(bucket, this.region).catch((error: unknown) => {
      if (this.region) throw error;
      return this.makeBucket(bucket, this.learnFrom(error));
    });
  }

  private learnFrom(error: unknown): string {
    const { region, amzBucketRegion } = error as Refusal;
    const told = region || amzBucketRegion;
    if (!told) throw error;
    this.region = told;
    return told;
  }
}
