include $(BR2_EXTERNAL_PMUCHECK_PATH)/package/pmucheck/pmucheck.mk
