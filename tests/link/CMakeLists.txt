xq_test(link xq_link xq_host)
